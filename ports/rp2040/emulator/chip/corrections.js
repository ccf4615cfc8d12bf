// Where rp2040js 1.4.3 differs from the RP2040 in ways that the firmware would notice.
import { Fault } from "../errors.js";

/** @import { Chip } from "./chip.js" */

const PAD_AFTER_RESET = 0x56;
const DMA_TIMER0 = 0x420;
const FIRST_TIMER_REQUEST = 59;
const TIMER = 0x40054;
const ALARM0 = 0x10;
const ALARM3 = 0x1c;
const DIV_UDIVIDEND = 0x60;
const DIV_QUOTIENT = 0x70;
const DIV_REMAINDER = 0x74;
const DIV_CSR = 0x78;
const DIVIDER_CYCLES = 8;

/** @param {Chip} chip */
export function correct(chip) {
  for (const pin of chip.gpio) pin.padValue = PAD_AFTER_RESET;
  correctDmaTimers(chip);
  correctAlarms(chip);
  correctDivider(chip);
}

/**
 * A timer with the fraction X/Y runs freely, and asks for a transfer every Y/X cycles. rp2040js has
 * the fraction upside down. What it calls here gives the microseconds until the next transfer.
 * @param {Chip} chip
 */
function correctDmaTimers(chip) {
  chip.dma.getTimer = (request) => {
    const timer = request - FIRST_TIMER_REQUEST;
    if (timer < 0 || timer > 3) return 0;
    const fraction = chip.dma.readUint32(DMA_TIMER0 + 4 * timer);
    const x = fraction >>> 16;
    if (x === 0) return 0;
    const period = ((fraction & 0xffff) / x) * chip.cycleNanos;
    // One nanosecond is added so that rounding cannot give the same tick twice.
    const next = (Math.floor((chip.time.nanos + 1) / period) + 1) * period;
    return (next - chip.time.nanos) / 1000;
  };
}

/**
 * rp2040js rounds the wait down to whole microseconds, so its alarms ring before the timer shows
 * their time. This sets them as if the present microsecond had just begun.
 * @param {Chip} chip
 */
function correctAlarms({ peripherals, time }) {
  const timer = peripherals[TIMER];
  const write = timer.writeUint32.bind(timer);
  timer.writeUint32 = (offset, value) => {
    const now = time.nanos;
    if (offset >= ALARM0 && offset <= ALARM3) time.nanos = Math.floor(now / 1000) * 1000;
    write(offset, value);
    time.nanos = now;
  };
}

/**
 * The divider needs 8 cycles. In rp2040js its results are there at once.
 * @param {Chip} chip
 */
function correctDivider(chip) {
  const { sio, time } = chip;
  const read = sio.readUint32.bind(sio);
  const write = sio.writeUint32.bind(sio);
  let readyAt = 0;
  sio.writeUint32 = (offset, value) => {
    if (offset >= DIV_UDIVIDEND && offset <= DIV_REMAINDER) {
      readyAt = offset < DIV_QUOTIENT ? time.nanos + DIVIDER_CYCLES * chip.cycleNanos : 0;
    }
    write(offset, value);
  };
  sio.readUint32 = (offset) => {
    if (time.nanos >= readyAt) return read(offset);
    if (offset === DIV_QUOTIENT || offset === DIV_REMAINDER) {
      throw new Fault(`the divider's result was read before its ${DIVIDER_CYCLES} cycles were up`);
    }
    return offset === DIV_CSR ? read(offset) & ~1 : read(offset);
  };
}
