// Unpacks a UF2 file, and refuses what the RP2040's boot ROM would skip or misplace.
import { FLASH_START, PAGE_BYTES } from "./chip/flash.js";
import { Failure, hex } from "./errors.js";

const BLOCK_BYTES = 512;
const PAYLOAD_AT = 32;
const MAGIC = [0x0a324655, 0x9e5d5157, 0x0ab16f30];
const HAS_FAMILY = 0x2000;
const RP2040_FAMILY = 0xe48bff56;

/**
 * @param {Buffer} file
 * @param {number} room How many bytes of flash the program may fill.
 * @returns {Uint8Array} What the flash holds, from its start to the end of the program.
 */
export function unpackUf2(file, room) {
  const count = file.length / BLOCK_BYTES;
  if (count === 0 || !Number.isInteger(count)) {
    throw new Failure(`not a UF2 file: its ${file.length} bytes are not blocks of ${BLOCK_BYTES}`);
  }
  const image = new Uint8Array(room).fill(0xff);
  let end = 0;
  for (let index = 0; index < count; index++) {
    const block = file.subarray(index * BLOCK_BYTES, (index + 1) * BLOCK_BYTES);
    const [first, second, flags, address, size, number, total, family, last] = [
      0, 4, 8, 12, 16, 20, 24, 28, 508,
    ].map((at) => block.readUInt32LE(at));
    const refuse = (/** @type {string} */ why) => new Failure(`UF2 block ${index} ${why}`);
    if ([first, second, last].some((word, at) => word !== MAGIC[at])) {
      throw refuse("lacks the magic numbers");
    }
    if (flags !== HAS_FAMILY || family !== RP2040_FAMILY) {
      throw refuse(`is not for an RP2040's flash: flags ${hex(flags)}, family ${hex(family)}`);
    }
    if (size !== PAGE_BYTES) throw refuse(`holds ${size} bytes, not ${PAGE_BYTES}`);
    if (number !== index || total !== count) {
      throw refuse(`calls itself ${number} of ${total}, in a file of ${count}`);
    }
    const offset = address - FLASH_START;
    if (offset < 0 || offset + size > room || offset % PAGE_BYTES !== 0) {
      throw refuse(`is for ${hex(address)}, which is not a page of the flash below the saves`);
    }
    image.set(block.subarray(PAYLOAD_AT, PAYLOAD_AT + size), offset);
    end = Math.max(end, offset + size);
  }
  return image.subarray(0, end);
}
