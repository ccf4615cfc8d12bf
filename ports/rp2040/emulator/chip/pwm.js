// The PWM slices, as duty cycles. rp2040js makes every edge, which is too slow for sound.
import { Registers } from "./registers.js";

const SLICES = 8;
const SLICE_BYTES = 0x14;
const CSR = 0x00;
const CC = 0x0c;
const TOP = 0x10;
const EN = 0xa0;

export const sliceOf = (/** @type {number} */ pin) => (pin >> 1) % SLICES;

export class Pwm extends Registers {
  /** @type {(slice: number) => void} */
  onLevel = () => {};

  constructor() {
    super();
    for (let slice = 0; slice < SLICES; slice++) {
      this.values[(slice * SLICE_BYTES + TOP) >> 2] = 0xffff;
    }
  }

  /**
   * @param {number} pin
   * @returns {number | null} The share of the time that it is high, if its slice is running.
   */
  duty(pin) {
    const slice = sliceOf(pin) * SLICE_BYTES;
    if (!(this.readUint32(slice + CSR) & 1)) return null;
    const level = (this.readUint32(slice + CC) >>> (16 * (pin & 1))) & 0xffff;
    return Math.min(1, level / (this.readUint32(slice + TOP) + 1));
  }

  /**
   * @param {number} offset
   * @param {number} value
   */
  writeUint32(offset, value) {
    super.writeUint32(offset, value);
    if (offset < EN && offset % SLICE_BYTES === CC) this.onLevel(Math.floor(offset / SLICE_BYTES));
    // EN is another view of the lowest bit of every CSR.
    if (offset > EN || (offset < EN && offset % SLICE_BYTES !== CSR)) return;
    let running = 0;
    for (let slice = 0; slice < SLICES; slice++) {
      const at = (slice * SLICE_BYTES + CSR) >> 2;
      if (offset === EN) this.values[at] = (this.values[at] & ~1) | ((value >> slice) & 1);
      running |= (this.values[at] & 1) << slice;
    }
    this.values[EN >> 2] = running;
  }
}
