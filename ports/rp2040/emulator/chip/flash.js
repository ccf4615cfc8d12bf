// A NOR flash chip: erasing sets whole sectors to 0xFF, and programming can only clear bits.
import { Failure, Fault, hex } from "../errors.js";

export const FLASH_START = 0x10000000;
export const PAGE_BYTES = 256;
export const SECTOR_BYTES = 4096;
/** The saves are at the end of the flash. */
export const SAVE_BYTES = 64 * 1024;

// Typical times of a W25Q16JV, the flash of a Raspberry Pi Pico.
const SECTOR_ERASE_NANOS = 45e6;
const PAGE_PROGRAM_NANOS = 0.4e6;

export class Flash {
  erases = 0;
  programs = 0;

  /**
   * @param {number} size
   * @param {Uint8Array} program
   */
  constructor(size, program) {
    this.bytes = new Uint8Array(size).fill(0xff);
    this.bytes.set(program);
    this.programBytes = program.length;
    this.saves = this.bytes.subarray(size - SAVE_BYTES);
  }

  /**
   * @param {Uint8Array} saves
   * @param {string} name Of the file that they come from.
   */
  restoreSaves(saves, name) {
    if (saves.length !== SAVE_BYTES) {
      throw new Failure(`${name} has ${saves.length} bytes, but the saves are ${SAVE_BYTES}`);
    }
    this.saves.set(saves);
  }

  /**
   * @param {number} offset
   * @param {number} count
   * @returns {number} The nanoseconds that it takes.
   */
  erase(offset, count) {
    this.#checkRange("erased", offset, count, SECTOR_BYTES);
    this.bytes.fill(0xff, offset, offset + count);
    this.erases += count / SECTOR_BYTES;
    return (count / SECTOR_BYTES) * SECTOR_ERASE_NANOS;
  }

  /**
   * @param {number} offset
   * @param {Uint8Array} data Bytes of 0xFF leave the flash as it is.
   * @returns {number} The nanoseconds that it takes.
   */
  program(offset, data) {
    this.#checkRange("programmed", offset, data.length, PAGE_BYTES);
    data.forEach((byte, at) => (this.bytes[offset + at] &= byte));
    this.programs += data.length / PAGE_BYTES;
    return (data.length / PAGE_BYTES) * PAGE_PROGRAM_NANOS;
  }

  /**
   * @param {string} verb
   * @param {number} offset
   * @param {number} count
   * @param {number} unit
   */
  #checkRange(verb, offset, count, unit) {
    const what = `${count} bytes of flash were ${verb} at ${hex(offset)}`;
    if (offset % unit !== 0 || count % unit !== 0) {
      throw new Fault(`${what}, but both must be multiples of ${unit}`);
    }
    if (offset < this.bytes.length - SAVE_BYTES || offset + count > this.bytes.length) {
      throw new Fault(`${what}, outside the saves`);
    }
  }
}
