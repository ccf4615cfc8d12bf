// A stand-in for the boot ROM. It starts the second-stage loader, and has the table of functions
// that write to the flash. Each function is one instruction, which returns; its work is done here
// when that instruction is fetched.
import { Failure, Fault, hex } from "../errors.js";

/** @import { Chip } from "./chip.js" */

export const ROM_BYTES = 0x4000;
export const LOADER_BYTES = 256;
const LOADER_COPY = 0x20041f00;

const TABLE = 0x100;
const LOOKUP = 0x200;
const CODES = ["IF", "EX", "RE", "RP", "FC"];
const RETURN = 0x4770;

const entryOf = (/** @type {number} */ index) => LOOKUP + 4 * (index + 1);
const numberOf = (/** @type {string} */ code) => code.charCodeAt(0) | (code.charCodeAt(1) << 8);

/**
 * The CRC-32 that the boot ROM uses: high bit first, and not inverted at the end.
 * @param {Uint8Array} bytes
 */
export function loaderCrc(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
  }
  return crc >>> 0;
}

export class Rom {
  connected = false;
  /** From EX until FC, the flash's select line is forced and the cache may hold old data. */
  flushOwed = false;

  /** @param {Chip} chip */
  constructor(chip) {
    this.chip = chip;
    const rom = Buffer.from(chip.bootrom.buffer);
    rom.write("Mu\x01\x03", 0x10, "latin1");
    rom.writeUInt16LE(TABLE, 0x14);
    rom.writeUInt16LE(LOOKUP + 1, 0x18);
    CODES.forEach((code, index) => {
      rom.writeUInt16LE(numberOf(code), TABLE + 4 * index);
      rom.writeUInt16LE(entryOf(index) + 1, TABLE + 4 * index + 2);
    });
  }

  boot() {
    const { chip } = this;
    const loader = Buffer.from(chip.nor.bytes.subarray(0, LOADER_BYTES));
    const stored = loader.readUInt32LE(LOADER_BYTES - 4);
    const computed = loaderCrc(loader.subarray(0, -4));
    if (stored !== computed) {
      throw new Failure(
        `the second-stage loader's checksum is ${hex(stored)}, not ${hex(computed)}, ` +
          "so a board would not start it",
      );
    }
    chip.ram(LOADER_COPY, LOADER_BYTES).set(loader);
    chip.ssi.leaveXip();
    chip.core.SP = LOADER_COPY;
    chip.core.LR = 0;
    chip.core.PC = LOADER_COPY;
  }

  /**
   * @param {number} address Of the instruction that the core is fetching.
   * @returns {number} The instruction.
   */
  fetch(address) {
    const { registers } = this.chip.core;
    if (address === LOOKUP) {
      const index = CODES.findIndex((code) => numberOf(code) === registers[1]);
      if (registers[0] !== TABLE || index < 0) {
        throw new Fault(`the emulated ROM has no function ${hex(registers[1], 4)} in that table`);
      }
      registers[0] = entryOf(index) + 1;
    } else {
      const code = CODES.find((_, index) => entryOf(index) === address);
      if (!code) throw new Fault(`the program jumped to ${hex(address)}, where there is no code`);
      this.#call(code, registers[0], registers[1], registers[2]);
    }
    return RETURN;
  }

  /**
   * @param {string} code
   * @param {number} offset
   * @param {number} second
   * @param {number} third
   */
  #call(code, offset, second, third) {
    const { chip } = this;
    if (code === "IF") {
      this.connected = true;
    } else if (code === "EX") {
      if (!this.connected) throw new Fault("the ROM's EX was called before IF connected the flash");
      chip.ssi.leaveXip();
      this.flushOwed = true;
    } else if (code === "FC") {
      chip.cache.flush();
      this.flushOwed = false;
    } else if (!this.flushOwed) {
      throw new Fault(`the ROM's ${code} was called before EX took the flash out of XIP mode`);
    } else if (code === "RE") {
      chip.stall(chip.nor.erase(offset, second));
    } else {
      chip.stall(chip.nor.program(offset, chip.ram(second, third)));
    }
  }
}
