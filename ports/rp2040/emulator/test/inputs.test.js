import assert from "node:assert/strict";
import { test } from "node:test";
import { Flash } from "../chip/flash.js";
import { loaderCrc } from "../chip/rom.js";
import { Machine } from "../machine.js";
import { Meter } from "../meter.js";
import { parseOptions } from "../options.js";
import { crc32, recordingOf } from "../recording.js";
import { Symbols } from "../symbols.js";
import { shortenBacklog } from "../terminal.js";
import { unpackUf2 } from "../uf2.js";
import { FLASH_BYTES, board, op } from "./bench.js";

/** A UF2 of one block, in which the word at `offset` may be changed. */
function uf2(offset = 32, value = 7) {
  const block = Buffer.alloc(512);
  const head = [0x0a324655, 0x9e5d5157, 0x2000, 0x10000100, 256, 0, 1, 0xe48bff56];
  head.forEach((word, at) => block.writeUInt32LE(word, 4 * at));
  block.writeUInt32LE(0x0ab16f30, 508);
  block.writeUInt32LE(value, offset);
  return block;
}

test("a UF2's payload goes to its address", () => {
  const image = unpackUf2(uf2(), 4096);
  assert.deepEqual([image.length, image[255], image[256]], [512, 0xff, 7]);
});

test("a damaged, cut or foreign UF2 is refused", () => {
  assert.throws(() => unpackUf2(uf2().subarray(1), 4096), /not a UF2/);
  assert.throws(() => unpackUf2(uf2(508, 0), 4096), /magic/);
  assert.throws(() => unpackUf2(uf2(28, 0xe48bff59), 4096), /family 0xe48bff59/);
  assert.throws(() => unpackUf2(uf2(16, 476), 4096), /476 bytes/);
  assert.throws(() => unpackUf2(uf2(24, 2), 4096), /0 of 2/);
  assert.throws(() => unpackUf2(uf2(12, 0x10001000), 4096), /below the saves/);
});

test("firmware that makes no frame is stopped", () => {
  const loader = Buffer.alloc(256);
  loader.writeUInt16LE(op.wfi);
  loader.writeUInt32LE(loaderCrc(loader.subarray(0, 252)), 252);
  const machine = new Machine(board, new Flash(FLASH_BYTES, loader), {
    ...{ seconds: 1, seed: 1n, missCycles: 50, log() {} },
    ...{ terminal: null, profile: null, symbols: new Symbols("20041f00 00000100 T loader") },
  });
  assert.throws(() => machine.runFrame(), /made no frame for 3 s \(near 0x20041f02 in loader/);
});

test("a backlog on the serial line loses whole frames, and keeps the newest", () => {
  const frame = (/** @type {number} */ filling) => [0xfd, ...Array(200).fill(filling), 0xfe];
  const [underWay, begun] = [frame(1).slice(150), frame(4).slice(0, 5)];
  const waiting = [...underWay, ...frame(2), ...frame(3)];
  shortenBacklog(waiting);
  assert.deepEqual(waiting, [...underWay, ...frame(2), ...frame(3)]);
  waiting.push(...frame(5), ...begun);
  shortenBacklog(waiting);
  assert.deepEqual(waiting, [...underWay, ...frame(5), ...begun]);
});

test("the meter leaves out the first frame, and shows one that was dropped", () => {
  const meter = new Meter();
  for (const [milliseconds, cycles] of [
    [0, 9e6],
    [20, 10e6],
    [60, 13e6],
  ]) {
    const counters = {
      nanos: milliseconds * 1e6,
      cycles,
      codeMisses: 0,
      dataMisses: 0,
      panelBytes: 0,
    };
    meter.endFrame(counters, milliseconds * 1000);
  }
  const { fps, lowest_fps, cycles_per_frame, cycles_worst_frame } = meter.report();
  assert.deepEqual([fps, lowest_fps, cycles_per_frame, cycles_worst_frame], [33.33, 25, 2e6, 3e6]);
});

test("saves of another size are refused", () => {
  const flash = new Flash(FLASH_BYTES, new Uint8Array());
  assert.throws(() => flash.restoreSaves(new Uint8Array(5), "mine"), /mine has 5 bytes/);
});

test("a wrong flag is named", () => {
  const parse = (/** @type {string[]} */ ...flags) => parseOptions(["a", "--board", "b", ...flags]);
  assert.equal(parse("--seed", "18446744073709551615").seed, (1n << 64n) - 1n);
  assert.throws(() => parse("--seed", "18446744073709551616"), /--seed takes/);
  assert.throws(() => parse("--seconds", "soon"), /--seconds takes/);
  assert.throws(() => parse("--profile"), /needs --elf/);
  assert.throws(() => parse("--colour"), /--colour/);
});

test("a recording is taken from among the line's text, and damage is refused", () => {
  assert.equal(crc32(Buffer.from("123456789")), 0xcbf43926);
  const frame = (/** @type {number[]} */ ...bytes) => {
    const number = bytes.reduceRight(
      (sum, byte) => (sum << 8n) | BigInt(byte),
      BigInt(crc32(Buffer.from(bytes))),
    );
    const sixBits = (/** @type {number} */ at) => 0x80 | Number((number >> BigInt(6 * at)) & 63n);
    const length = Math.ceil(((bytes.length + 4) * 8) / 6);
    return [0xfd, ...Array.from({ length }, (_, at) => sixBits(at)), 0xfe];
  };
  const line = [...frame(1, 0, 0, 1, 2), ...frame(2, 0, 0, 0xab, 0xcd)];
  line.splice(-4, 0, ...Buffer.from("café"));
  assert.equal(recordingOf(line).toString("hex", 0, 12), "4b52454302000200fdffabcd");
  line[2] ^= 1;
  assert.throws(() => recordingOf(line), /damaged frame/);
  assert.throws(() => recordingOf([]), /sent no recording/);
});
