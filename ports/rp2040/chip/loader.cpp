// The second-stage loader. The boot ROM copies the first 256 bytes of the flash to RAM, checks
// their CRC, which `kohaku ship` fills in, and runs them to make the flash readable as memory. The
// saves call a copy of it for the same end, so it works at any address, and returns if it was
// called.
//
// A flash whose Quad Enable bit is set, as Winbond's are on these boards, is read four bits at a
// time with command 0xEB, which it then remembers. Any other is read with the plain command 0x03.
asm(R"(
  .pushsection .loader, "ax"
  .syntax unified
  .thumb
  .equ CTRLR0, 0x00
  .equ CTRLR1, 0x04
  .equ SSIENR, 0x08
  .equ BAUDR, 0x14
  .equ SR, 0x28
  .equ DR0, 0x60
  @ These two lie beyond an instruction's reach, so they count from a second base.
  .equ RX_SAMPLE_DLY, 0x00
  .equ SPI_CTRLR0, 0x04

  .macro put value, base, offset
  .if (\value) < 256
  movs r0, #(\value)
  .else
  ldr r0, =(\value)
  .endif
  str r0, [\base, #\offset]
  .endm

  mov ip, lr
  @ The pads, for 62.5 MHz: a strong, fast clock, and data inputs without Schmitt triggers.
  ldr r1, =0x40020000
  put 0x21, r1, 4
  ldr r1, =0x40023000
  put 2, r1, 8
  str r0, [r1, #12]
  str r0, [r1, #16]
  str r0, [r1, #20]

  ldr r2, =0x18000000
  ldr r3, =0x180000F0
  put 0, r2, SSIENR
  str r0, [r2, #CTRLR1]
  put 4, r2, BAUDR
  put 1, r3, RX_SAMPLE_DLY
  put 0x00070000, r2, CTRLR0        @ Exchange single bytes.
  put 1, r2, SSIENR
  movs r0, #0x35                    @ Read status register 2, whose bit 1 is Quad Enable.
  movs r1, #0
  bl .Lexchange
  ldr r1, [r2, #DR0]
  ldr r1, [r2, #DR0]
  put 0, r2, SSIENR
  @ A flash without that register leaves the line alone, which may read as all ones.
  cmp r1, #0xFF
  beq .Lplain
  lsrs r1, #2
  bcc .Lplain

  ldr r0, .Lclock_divisor
  str r0, [r2, #BAUDR]
  put 0x005F0300, r2, CTRLR0        @ Read words, on four lines.
  put 0x00002221, r3, SPI_CTRLR0    @ A command, 32 bits of address and mode, and 4 idle clocks.
  put 1, r2, SSIENR
  movs r0, #0xEB
  movs r1, #0xA0                    @ Address 0, and the mode that keeps the command.
  bl .Lexchange
  put 0, r2, SSIENR
  put 0xA0002022, r3, SPI_CTRLR0    @ The same from now on, without the command.
  b .Lready

.Lplain:
  put 0x001F0300, r2, CTRLR0        @ Read words, on one line.
  put 0x03000218, r3, SPI_CTRLR0    @ Command 0x03, and 24 bits of address.

.Lready:
  put 1, r2, SSIENR
  mov r0, ip
  cmp r0, #0                        @ The boot ROM leaves no address to return to.
  bne .Lleave
  ldr r1, =0x10000100
  ldr r2, =0xE000ED08               @ VTOR
  str r1, [r2]
  ldr r0, [r1]
  mov sp, r0
  ldr r0, [r1, #4]
.Lleave:
  bx r0

@ Sends r0 and r1, and waits until the queue is empty and the bus is idle.
.Lexchange:
  str r0, [r2, #DR0]
  str r1, [r2, #DR0]
1:
  ldr r0, [r2, #SR]
  movs r1, #5
  ands r0, r1
  cmp r0, #4
  bne 1b
  bx lr

  .ltorg
  .balign 4
.Lclock_divisor:                    @ The board decides it, so main.cpp puts it here.
  .purgem put
  .popsection
)");
