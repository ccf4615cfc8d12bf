// Start-up, files and memory figures with no operating system, and no C library's start-up code.
#include "bare_metal.hpp"

#include <algorithm>
#include <array>
#include <kohaku/base/text.hpp>

// firmware.ld defines these.
extern "C" {
using Constructor = void (*)();
extern const Constructor constructors_start[], constructors_end[];
extern const std::uint32_t flash_start[], data_in_flash[];
extern std::uint32_t stack_bottom[], stack_top[], data_start[], data_end[], zeroed_end[];
}

namespace kohaku::qemu {
namespace {

constexpr std::uint32_t unused_stack = 0xA5C3A5C3;

enum Operation : std::uint8_t {
  open_file = 0x01,
  write_character = 0x03,
  write_file = 0x05,
  read_file = 0x06,
  seek_file = 0x0A,
  exit_with_status = 0x20,
};

template <class... Words>
std::intptr_t call(Operation operation, Words... words) {
  const std::array arguments{static_cast<std::uintptr_t>(words)...};
  return semihost(operation, arguments.data());
}

std::uintptr_t address_of(const void* pointer) { return reinterpret_cast<std::uintptr_t>(pointer); }

/// Returns the count of bytes that were moved.
std::size_t transfer(Operation operation, int handle, std::size_t offset, Bytes bytes) {
  if (call(seek_file, handle, offset) != 0) return 0;
  const std::intptr_t left = call(operation, handle, address_of(bytes.data()), bytes.size());
  return left < 0 ? 0 : bytes.size() - static_cast<std::size_t>(left);
}

}  // namespace

void boot() {
  constexpr std::uintptr_t own_frame = 64;
  const std::uintptr_t in_use = address_of(__builtin_frame_address(0)) - own_frame;
  for (volatile std::uint32_t* word = stack_bottom; reinterpret_cast<std::uintptr_t>(word) < in_use;
       ++word) {
    *word = unused_stack;
  }
  std::copy_n(data_in_flash, (address_of(data_end) - address_of(data_start)) / 4, data_start);
  std::fill(data_end, zeroed_end, 0);
  for (const Constructor construct : std::span(constructors_start, constructors_end)) construct();
  exit(run());
}

void exit(int status) {
  constexpr std::uintptr_t application_exit = 0x20026;
  for (;;) call(exit_with_status, application_exit, status);
}

void report_fault(std::uintptr_t address) {
  Text<160> words = "the processor faulted at address 0x";
  for (int shift = 28; shift >= 0; shift -= 4) {
    words.append(std::string_view(&"0123456789abcdef"[address >> shift & 15U], 1));
  }
  words.append(": an unaligned or wild access, a trap, or a stack that ran over\n");
  print(words);
  exit(1);
}

bool File::open(const char* name, Mode mode) {
  constexpr int read_binary = 1;
  constexpr int write_binary = 5;
  handle_ = static_cast<int>(call(open_file, address_of(name),
                                  mode == Mode::read ? read_binary : write_binary,
                                  std::string_view(name).size()));
  return is_open();
}

std::size_t File::read(std::size_t offset, std::span<std::byte> room) const {
  return transfer(read_file, handle_, offset, room);
}

bool File::write(std::size_t offset, Bytes bytes) const {
  return transfer(write_file, handle_, offset, bytes) == bytes.size();
}

void print(std::string_view text) {
  for (const char& letter : text) semihost(write_character, &letter);
}

std::optional<Footprint> footprint() {
  const std::uint32_t* deepest = std::find_if(
      stack_bottom, stack_top, [](std::uint32_t word) { return word != unused_stack; });
  const std::size_t data_bytes = address_of(data_end) - address_of(data_start);
  return Footprint{address_of(zeroed_end) - address_of(data_start),
                   address_of(stack_top) - address_of(deepest),
                   address_of(data_in_flash) + data_bytes - address_of(flash_start)};
}

}  // namespace kohaku::qemu

// What the compiler's code may refer to. The firmware never returns, so nothing is destroyed.
// NOLINTBEGIN: the ABI gives these names
extern "C" {
void* __dso_handle = nullptr;
int __cxa_atexit(void (*)(void*), void*, void*) { return 0; }
int __aeabi_atexit(void*, void (*)(void*), void*) { return 0; }
void __cxa_pure_virtual() { __builtin_trap(); }
}
// NOLINTEND
