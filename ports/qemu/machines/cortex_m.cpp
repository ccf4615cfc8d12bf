// QEMU's `mps2-an386` for a Cortex-M4, and its `microbit`, whose M0 faults on unaligned access as
// an M0+ does. These cores count no instructions, so a timer does: with `-icount shift=7` an
// instruction takes 128 ns, which is at least two ticks, and rounding gives the count.
#ifdef __arm__  // Tools on other machines cannot read its assembly.
#include <utility>

#include "bare_metal.hpp"

asm(R"(
  .pushsection .entry, "ax"
  .word stack_top, reset
  .rept 14
  .word on_exception
  .endr
  .thumb_func
on_exception:
  ldr r0, [sp, #24]  @ Where the core was, among the registers that it has pushed.
  mrs r1, ipsr
  ldr r2, =handle_exception
  bx r2
  .ltorg
  .popsection
)");

namespace kohaku::qemu {
namespace {

volatile std::uint32_t& device(std::uintptr_t address) {
  return *reinterpret_cast<volatile std::uint32_t*>(address);
}

#ifdef __ARM_ARCH_6M__
constexpr std::uint32_t megahertz = 16;
constexpr std::uintptr_t timer = 0x40008000;

void start_timer() {
  device(timer + 0x508) = 3;  // 32 bits
  device(timer + 0x510) = 0;  // No prescaler.
  device(timer) = 1;
}

std::uint32_t read_timer() {
  device(timer + 0x040) = 1;  // Capture.
  return device(timer + 0x540);
}
#else
constexpr std::uint32_t megahertz = 25;
constexpr std::uintptr_t timer = 0x40000000;

void start_timer() {
  device(timer + 8) = UINT32_MAX;  // The value that it counts down from.
  device(timer) = 1;
}

std::uint32_t read_timer() { return ~device(timer + 4); }
#endif

constexpr std::uint32_t ticks_per_1000_instructions = megahertz * 128;

std::uint32_t last_lap = 0;

}  // namespace

extern "C" [[noreturn]] void reset() {
  start_timer();
  boot();
}

extern "C" [[gnu::used]] void handle_exception(std::uint32_t address, std::uint32_t number) {
  constexpr std::uint32_t system_tick = 15;
  if (number != system_tick) report_fault(address);
  take_sample(address);
}

std::intptr_t semihost(std::uintptr_t operation, const void* arguments) {
  register std::uintptr_t result asm("r0") = operation;
  register const void* block asm("r1") = arguments;
  asm volatile("bkpt 0xab" : "+r"(result) : "r"(block) : "memory");
  return static_cast<std::intptr_t>(result);
}

std::uint32_t lap_instructions() {
  const std::uint32_t now = read_timer();
  const std::uint32_t ticks = now - std::exchange(last_lap, now);
  // In two parts, to stay within 32 bits.
  constexpr std::uint32_t rate = ticks_per_1000_instructions;
  const std::uint32_t instructions = ticks / rate * 1000 + (ticks % rate * 1000 + rate / 2) / rate;
  last_lap = read_timer();  // These divisions are not the game's work.
  return instructions;
}

void start_sampling() {
  constexpr std::uintptr_t system_timer = 0xE000E010;
  device(system_timer + 4) = sampling_interval * ticks_per_1000_instructions / 1000;
  device(system_timer) = 7;  // Count the core's clock, and interrupt.
}

}  // namespace kohaku::qemu
#endif
