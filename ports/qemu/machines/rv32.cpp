// QEMU's `virt` board, with one RV32 core in machine mode and `-icount shift=0`.
#ifdef __riscv  // Tools on other machines cannot read its assembly.
#include <utility>

#include "bare_metal.hpp"

asm(R"(
  .pushsection .entry, "ax"
  .global reset
reset:
  la sp, stack_top
  la t0, on_trap
  csrw mtvec, t0
  j enter
  .popsection
)");

namespace kohaku::qemu {
namespace {

/// The board's timer counts at 10 MHz, and an instruction takes a nanosecond.
constexpr std::uint32_t instructions_per_tick = 100;

void set_alarm() {
  const auto* now = reinterpret_cast<volatile std::uint64_t*>(0x0200BFF8);
  *reinterpret_cast<volatile std::uint64_t*>(0x02004000) =
      *now + sampling_interval / instructions_per_tick;
}

std::uint32_t last_lap = 0;

}  // namespace

extern "C" [[noreturn]] void enter() { boot(); }

extern "C" [[gnu::interrupt("machine"), gnu::aligned(4)]] void on_trap() {
  std::int32_t cause = 0;
  std::uint32_t address = 0;
  asm volatile("csrr %0, mcause\n csrr %1, mepc" : "=r"(cause), "=r"(address));
  if (cause >= 0) report_fault(address);  // An interrupt has the top bit set.
  take_sample(address);
  set_alarm();
}

std::intptr_t semihost(std::uintptr_t operation, const void* arguments) {
  register std::uintptr_t result asm("a0") = operation;
  register const void* block asm("a1") = arguments;
  // The emulator knows a call by these three instructions, uncompressed and within one page.
  asm volatile(R"(
    .balign 16
    .option push
    .option norvc
    slli zero, zero, 0x1f
    ebreak
    srai zero, zero, 7
    .option pop)"
               : "+r"(result)
               : "r"(block)
               : "memory");
  return static_cast<std::intptr_t>(result);
}

std::uint32_t lap_instructions() {
  std::uint32_t now = 0;
  asm volatile("csrr %0, minstret" : "=r"(now) : : "memory");
  return now - std::exchange(last_lap, now);
}

void start_sampling() {
  constexpr std::uint32_t timer_interrupt = 1U << 7U;
  constexpr std::uint32_t all_interrupts = 1U << 3U;
  set_alarm();
  asm volatile("csrs mie, %0\n csrs mstatus, %1" : : "r"(timer_interrupt), "r"(all_interrupts));
}

}  // namespace kohaku::qemu

// Debian's picolibc goes a byte at a time, where the libraries of real boards go by words.
#pragma GCC optimize("O2", "no-tree-loop-distribute-patterns")
using Word [[gnu::may_alias]] = std::uint32_t;

extern "C" void* memset(void* block, int value, std::size_t size) {
  auto* to = static_cast<std::uint8_t*>(block);
  const auto byte = static_cast<std::uint8_t>(value);
  for (; size > 0 && reinterpret_cast<std::uintptr_t>(to) % 4 != 0; --size) *to++ = byte;
  for (; size >= 4; size -= 4, to += 4) *reinterpret_cast<Word*>(to) = byte * 0x01010101U;
  while (size-- > 0) *to++ = byte;
  return block;
}

extern "C" void* memcpy(void* block, const void* source, std::size_t size) {
  auto* to = static_cast<std::uint8_t*>(block);
  const auto* from = static_cast<const std::uint8_t*>(source);
  if ((reinterpret_cast<std::uintptr_t>(to) | reinterpret_cast<std::uintptr_t>(from)) % 4 == 0) {
    for (; size >= 4; size -= 4, to += 4, from += 4) {
      *reinterpret_cast<Word*>(to) = *reinterpret_cast<const Word*>(from);
    }
  }
  while (size-- > 0) *to++ = *from++;
  return block;
}
#endif
