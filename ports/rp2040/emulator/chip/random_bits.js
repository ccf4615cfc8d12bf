// The ring oscillator, from whose random bit the firmware makes its seed.
import { Registers } from "./registers.js";

const RANDOMBIT = 0x1c;

export class RandomBits extends Registers {
  reads = 0;

  /** @param {bigint} seed Its 64 bits are given out, highest first, over and over. */
  constructor(seed) {
    super();
    this.seed = seed;
  }

  /** @param {number} offset */
  readUint32(offset) {
    if (offset !== RANDOMBIT) return super.readUint32(offset);
    return Number((this.seed >> BigInt(63 - (this.reads++ % 64))) & 1n);
  }
}
