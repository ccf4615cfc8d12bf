// The Cortex-M0+ cannot divide, so the compiler calls these functions. They use the chip's divider,
// in place of the library's loops.
#include "long_division.hpp"
#include "registers.hpp"

// The quotient goes to r0 and the remainder to r1. Four branches are the eight cycles that it
// needs.
asm(R"(
  .pushsection .in_ram.divider, "ax"
  .syntax unified
  .macro divide name, with_remainder, dividend
  .global \name, \with_remainder
  .type \name, %function
  .type \with_remainder, %function
  .thumb_func
\name:
  .thumb_func
\with_remainder:
  movs r2, #0xD0
  lsls r2, #24
  str r0, [r2, #\dividend]
  str r1, [r2, #\dividend + 4]
  .rept 4
  b 1f
1:
  .endr
  ldr r1, [r2, #0x74]
  ldr r0, [r2, #0x70]
  bx lr
  .endm
  divide __aeabi_uidiv, __aeabi_uidivmod, 0x60
  divide __aeabi_idiv, __aeabi_idivmod, 0x68
  .purgem divide
  .popsection
)");

// The library's entry points for 64 bits deal with a divisor of 0, and then call these.
// NOLINTBEGIN(*-reserved-identifier,*-identifier-naming,cert-dcl*): the library gives the names
extern "C" KOHAKU_IN_RAM std::uint64_t __udivmoddi4(std::uint64_t dividend, std::uint64_t divisor,
                                                    std::uint64_t* remainder) {
  const std::uint64_t quotient = kohaku::rp2040::long_quotient(dividend, divisor);
  if (remainder != nullptr) *remainder = dividend - quotient * divisor;
  return quotient;
}

extern "C" KOHAKU_IN_RAM std::uint64_t __gnu_ldivmod_helper(std::uint64_t dividend,
                                                            std::uint64_t divisor,
                                                            std::uint64_t* remainder) {
  const bool dividend_is_negative = dividend >> 63U != 0;
  const bool divisor_is_negative = divisor >> 63U != 0;
  const std::uint64_t quotient = __udivmoddi4(dividend_is_negative ? -dividend : dividend,
                                              divisor_is_negative ? -divisor : divisor, remainder);
  if (dividend_is_negative) *remainder = -*remainder;
  return dividend_is_negative != divisor_is_negative ? -quotient : quotient;
}
// NOLINTEND(*-reserved-identifier,*-identifier-naming,cert-dcl*)
