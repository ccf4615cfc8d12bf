// The watchdog: it restarts the chip and makes the timer's tick. Its scratch registers are also
// how the firmware reports to the emulator.
import { Registers } from "./registers.js";

const CTRL = 0x00;
const SCRATCH0 = 0x0c;
const TICK = 0x2c;
const TRIGGER = 1 << 31;
const TICK_ENABLE = 1 << 9;

export class Watchdog extends Registers {
  onTrigger = () => {};
  /** @type {(index: number, value: number) => void} */
  onScratch = () => {};

  /** How many cycles of clk_ref make one tick of the timer, or 0 if it does not tick. */
  get tickCycles() {
    const tick = this.readUint32(TICK);
    return tick & TICK_ENABLE ? tick & 0x1ff : 0;
  }

  /**
   * @param {number} offset
   * @param {number} value
   */
  writeUint32(offset, value) {
    super.writeUint32(offset, value);
    if (offset === CTRL && value & TRIGGER) this.onTrigger();
    if (offset >= SCRATCH0 && offset < TICK) this.onScratch((offset - SCRATCH0) / 4, value);
  }
}
