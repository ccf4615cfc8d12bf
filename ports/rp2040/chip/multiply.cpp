// The compiler calls this for every product of 64 bits, and so for every product of two `Fixed`. It
// takes half the cycles of the library's. The factors are r1:r0 and r3:r2, and the result is r1:r0.
asm(R"(
  .pushsection .in_ram.multiply, "ax"
  .syntax unified
  .global __aeabi_lmul
  .type __aeabi_lmul, %function
  .thumb_func
__aeabi_lmul:
  muls r1, r2         @ The high words reach only the result's high word.
  muls r3, r0
  adds r1, r3
  mov ip, r4

  lsrs r3, r2, #16    @ The low words are multiplied in halves, since `muls` keeps 32 bits.
  lsrs r4, r0, #16
  muls r4, r3
  adds r1, r4         @ High half by high half.
  uxth r2, r2
  lsrs r4, r0, #16
  uxth r0, r0
  muls r4, r2
  muls r3, r0
  muls r0, r2         @ Low by low. The mixed products in r3 and r4 straddle the two words.

  lsls r2, r3, #16
  lsrs r3, #16
  adds r0, r2
  adcs r1, r3
  lsls r2, r4, #16
  lsrs r4, #16
  adds r0, r2
  adcs r1, r4
  mov r4, ip
  bx lr
  .size __aeabi_lmul, . - __aeabi_lmul
  .popsection
)");
