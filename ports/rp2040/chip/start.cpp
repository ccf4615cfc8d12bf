// From the vector table to `run`, with no C library's start-up code.
#include "start.hpp"

#include <algorithm>
#include <span>

#include "clocks.hpp"
#include "registers.hpp"

asm(R"(
  .pushsection .vectors, "ax"
  .word stack_top, reset
  .rept 14
  .word on_fault
  .endr
  .word on_alarm
  .rept 10
  .word on_fault
  .endr
  .word on_samples_played, on_pixels_sent, on_pin_change
  .rept 6
  .word on_fault
  .endr
  .word on_uart, on_uart
  .rept 10
  .word on_fault
  .endr
  .thumb_func
on_fault:
  mov r0, sp
  ldr r1, =leave_fault
  bx r1
  .ltorg
  .popsection
)");

// firmware.ld defines these.
extern "C" {
using Constructor = void (*)();
extern const Constructor constructors_start[], constructors_end[];
extern const std::uint32_t data_in_flash[];
extern std::uint32_t data_start[], data_end[], stack_bottom[];
}

namespace kohaku::rp2040 {
namespace {

constexpr std::uint32_t untouched = 0xA5C3A5C3;
constexpr std::size_t guard_words = 64;

/// What the processor pushes as it enters a handler, and takes back as it leaves.
struct SavedRegisters {
  std::uint32_t r0, r1, r2, r3, r12, lr, pc, status;
};

}  // namespace

// The library's own copying functions are among what has yet to be copied, hence `volatile`.
extern "C" [[noreturn]] void reset() {
  const std::size_t words = (address_of(data_end) - address_of(data_start)) / 4;
  volatile std::uint32_t* data = data_start;
  for (std::size_t index = 0; index < words; ++index) data[index] = data_in_flash[index];
  asm volatile("" ::: "memory");
  std::fill(data_end, stack_bottom, 0);
  std::fill_n(stack_bottom, guard_words, untouched);
  start_clocks();
  for (const Constructor construct : std::span(constructors_start, constructors_end)) construct();
  run();
}

// No interrupt can be served within a fault's handler, so it "returns" into the report instead.
extern "C" [[gnu::used]] void leave_fault(SavedRegisters& saved) {
  constexpr std::uint32_t thumb_state = 1U << 24U;
  saved.r0 = saved.pc;
  saved.pc = static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(&report_fault)) & ~1U;
  saved.status |= thumb_state;
}

bool stack_ran_over() {
  return std::any_of(stack_bottom, stack_bottom + guard_words,
                     [](std::uint32_t word) { return word != untouched; });
}

}  // namespace kohaku::rp2040

// What the compiler's code may refer to. The firmware never returns, so nothing is destroyed.
// NOLINTBEGIN: the ABI gives these names
extern "C" {
void* __dso_handle = nullptr;
int __cxa_atexit(void (*)(void*), void*, void*) { return 0; }
int __aeabi_atexit(void*, void (*)(void*), void*) { return 0; }
void __cxa_pure_virtual() { __builtin_trap(); }
}
// NOLINTEND
