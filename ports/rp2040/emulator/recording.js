// Turns what a board sent on its serial line into a recording that the desktop can replay.
// docs/follow.md has the format of the line, and docs/recording.md that of the file.
import { Failure } from "./errors.js";

const OPENING_MARK = 0xfd;
export const CLOSING_MARK = 0xfe;
const SERIAL_VERSION = 1;
const START = 1;
const RECORDS = 2;
/** A frame's kind and number. */
const HEAD_BYTES = 3;
const CRC_BYTES = 4;

/**
 * @param {Uint8Array} bytes
 * @param {number} crc Of what came before them.
 */
export function crc32(bytes, crc = 0) {
  crc = ~crc;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/**
 * Leaves out the board's text, and a last frame that the end of the run has cut.
 * @param {number[]} line
 */
function* framesOf(line) {
  /** @type {number[]} */
  let bytes = [];
  let [bits, count, lackingInCharacter] = [0, 0, 0];
  for (const byte of line) {
    const leadingOnes = Math.clz32(~(byte << 24));
    if (byte === OPENING_MARK) {
      [bytes, bits, count] = [[], 0, 0];
    } else if (byte === CLOSING_MARK) {
      const frame = Buffer.from(bytes);
      const end = frame.length - CRC_BYTES;
      if (end < HEAD_BYTES || frame.readUInt32LE(end) !== crc32(frame.subarray(0, end))) {
        throw new Failure("the board sent a damaged frame on its serial line");
      }
      yield { kind: frame[0], contents: frame.subarray(HEAD_BYTES, end) };
    } else if (leadingOnes !== 1) {
      lackingInCharacter = Math.max(0, leadingOnes - 1);
    } else if (lackingInCharacter > 0) {
      lackingInCharacter--;
    } else {
      bits |= (byte & 0x3f) << count;
      for (count += 6; count >= 8; count -= 8, bits >>= 8) bytes.push(bits & 0xff);
    }
  }
}

/** @param {number[]} line The bytes sent since the chip started. */
export function recordingOf(line) {
  const [start, ...frames] = framesOf(line);
  if (start?.kind !== START || start.contents[0] !== SERIAL_VERSION) {
    throw new Failure("the board sent no recording; was it built with --send-recording?");
  }
  const opening = Buffer.from([...Buffer.from("KREC"), start.contents[1], 0]);
  let crc = crc32(opening);
  const parts = frames
    .filter(({ kind }) => kind === RECORDS)
    .map(({ contents }) => {
      const part = Buffer.alloc(4 + contents.length + CRC_BYTES);
      part.writeUInt16LE(contents.length, 0);
      part.writeUInt16LE(contents.length ^ 0xffff, 2);
      part.set(contents, 4);
      crc = crc32(contents, crc);
      part.writeUInt32LE(crc, 4 + contents.length);
      return part;
    });
  return Buffer.concat([opening, ...parts]);
}
