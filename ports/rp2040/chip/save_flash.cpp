#include "save_flash.hpp"

#include <algorithm>
#include <array>

#include "interrupts.hpp"

namespace kohaku::rp2040 {
namespace {

constexpr std::uintptr_t flash_start = 0x10000000;

/// The address goes through an empty instruction, or the compiler takes one so low for null.
std::uint32_t rom_word(std::uintptr_t address) {
  asm("" : "+r"(address));
  return at(address);
}

template <class Function>
Function* rom_function(char first, char second) {
  using Lookup = Function*(std::uintptr_t table, std::uint32_t code);
  const std::uintptr_t table = rom_word(0x14) & 0xFFFFU;
  const std::uintptr_t lookup = rom_word(0x18) & 0xFFFFU;
  return reinterpret_cast<Lookup*>(lookup)(table, static_cast<std::uint32_t>(first | second << 8));
}

/// All that a write needs, gathered while the flash can still be read.
struct Job {
  void (*connect)() = rom_function<void()>('I', 'F');
  void (*leave_reading_mode)() = rom_function<void()>('E', 'X');
  void (*flush_cache)() = rom_function<void()>('F', 'C');
  /// The ROM's functions that erase and program both take four words or fewer.
  using Action = void(std::uint32_t, std::uint32_t, std::uint32_t, std::uint32_t);
  Action* action = nullptr;
  std::uint32_t offset = 0;
  std::uint32_t second = 0;
  std::uint32_t third = 0;
  std::uint32_t fourth = 0;
};

KOHAKU_IN_RAM void run_without_flash(const Job& job, void (*enter_reading_mode)()) {
  job.connect();
  job.leave_reading_mode();
  job.action(job.offset, job.second, job.third, job.fourth);
  job.flush_cache();
  enter_reading_mode();
}

void run(const Job& job) {
  constexpr std::uintptr_t thumb_bit = 1;
  std::array<std::uint32_t, 64> loader{};
  std::copy_n(reinterpret_cast<const std::uint32_t*>(flash_start), loader.size(), loader.begin());
  const Undisturbed undisturbed;  // The vector table lies in the flash.
  asm volatile("" : : "r"(loader.data()) : "memory");
  run_without_flash(job, reinterpret_cast<void (*)()>(address_of(loader.data()) | thumb_bit));
}

}  // namespace

bool SaveFlash::is_writable() {
  constexpr std::uint32_t rom_mark = 'M' | 'u' << 8 | 1 << 16;
  return (rom_word(0x10) & 0xFFFFFFU) == rom_mark;
}

Bytes SaveFlash::contents() {
  return {reinterpret_cast<const std::byte*>(flash_start + start_), save_bytes};
}

void SaveFlash::erase(std::size_t offset) {
  constexpr std::uint32_t block_bytes = 0x10000;
  constexpr std::uint32_t erase_block = 0xD8;
  run({.action = rom_function<Job::Action>('R', 'E'),
       .offset = start_ + offset,
       .second = sector_bytes,
       .third = block_bytes,
       .fourth = erase_block});
}

void SaveFlash::program(std::size_t offset, std::span<const std::byte, page_bytes> page) {
  run({.action = rom_function<Job::Action>('R', 'P'),
       .offset = start_ + offset,
       .second = address_of(page.data()),
       .third = page_bytes});
}

}  // namespace kohaku::rp2040
