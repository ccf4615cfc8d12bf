import assert from "node:assert/strict";
import { test } from "node:test";
import { Cache } from "../chip/cache.js";
import { checkClocks } from "../chip/clock_tree.js";
import { FLASH_START, SAVE_BYTES } from "../chip/flash.js";
import { loaderCrc } from "../chip/rom.js";
import { FLASH_BYTES, RESETS, chipWith, enterXip, op, wait } from "./bench.js";

/** @import { Chip } from "../chip/chip.js" */

const RAM = 0x20000000;
const TIMER = 0x40054000;
const UART = 0x40034000;
const SAVES = FLASH_BYTES - SAVE_BYTES;

/**
 * @param {number[]} code
 * @param {number} r1
 */
function run(code, r1) {
  const chip = chipWith(code);
  chip.core.registers[1] = r1;
  chip.run();
  return chip;
}

/**
 * Finds and calls a function of the ROM as the datasheet describes.
 * @param {Chip} chip
 * @param {string} code
 * @param {number[]} args
 */
function callRom(chip, code, ...args) {
  const call = (/** @type {number} */ address, /** @type {number[]} */ values) => {
    chip.core.registers.set(values);
    chip.core.LR = RAM + 1;
    chip.core.PC = address & ~1;
    chip.run();
    return chip.core.registers[0];
  };
  chip.writeUint16(RAM, op.breakpoint);
  call(
    call(chip.readUint16(0x18), [chip.readUint16(0x14), Buffer.from(code).readUInt16LE()]),
    args,
  );
}

test("a set of the cache holds the two lines that were used last", () => {
  const cache = new Cache();
  const hits = [0, 7, 8, 8192, 0, 16384, 0, 8192].map((offset) => cache.hits(offset));
  assert.deepEqual(hits, [false, true, false, false, true, false, true, false]);
});

test("each miss of code or data costs time", () => {
  const chip = run([op.loadR0FromR1, op.loadR0FromR1, op.nop, op.nop], FLASH_START + 64);
  assert.deepEqual([chip.codeMisses, chip.dataMisses], [2, 1]);
  assert.equal(chip.awakeCycles, 2 + 2 + 1 + 1 + 1 + 3 * 50);
  assert.equal(chip.time.nanos, 8 * chip.awakeCycles);
});

test("unaligned loads and stores are counted", () => {
  assert.equal(run([op.loadR0FromR1, op.storeR0AtR1], RAM + 2).unalignedAccesses, 2);
  assert.equal(run([op.loadR0FromR1, op.storeR0AtR1], RAM + 4).unalignedAccesses, 0);
});

test("wild jumps, reads and writes are faults", () => {
  assert.throws(() => run([op.jumpToR1], 0x30000001), /left memory, for 0x30000000/);
  assert.throws(() => run([op.jumpToR1], 1), /jumped to 0x00000000/);
  assert.throws(() => run([op.loadR0FromR1], 0x20042000), /invalid memory address/);
  assert.throws(() => run([op.loadR0FromR1], FLASH_START + FLASH_BYTES), /beyond the flash/);
  assert.throws(() => run([op.storeR0AtR1], FLASH_START), /not in RAM/);
});

test("a peripheral cannot be used in reset, nor the chip without its clocks", () => {
  const chip = chipWith();
  assert.throws(() => checkClocks(chip), /the crystal is not running/);
  chip.writeUint32(RESETS, 1 << 21);
  assert.throws(() => chip.readUint32(TIMER + 0x28), /TIMER was used while it was held in reset/);
});

test("a masked interrupt ends a sleep at its very microsecond, and runs no handler", () => {
  const chip = chipWith([op.maskInterrupts, op.wfi, op.wfi, op.loadR0FromR1]);
  wait(chip, 300);
  chip.core.registers[1] = TIMER + 0x28;
  chip.writeUint32(0xe000e100, 1);
  chip.writeUint32(TIMER + 0x38, 1);
  chip.writeUint32(TIMER + 0x10, 1000);
  chip.run();
  assert.equal(chip.core.registers[0], 1000);
  assert.equal(chip.core.IPSR, 0);
  assert.ok(chip.awakeCycles < 200);
  assert.throws(() => run([op.wfi], 0), /nothing will wake it/);
});

test("the divider's result takes 8 cycles", () => {
  const chip = chipWith();
  chip.writeUint32(0xd0000060, 100);
  chip.writeUint32(0xd0000064, 7);
  wait(chip, 7 * 8);
  assert.throws(() => chip.readUint32(0xd0000070), /before its 8 cycles/);
  wait(chip, 8);
  assert.equal(chip.readUint32(0xd0000070), 14);
});

test("the random bit spells the seed", () => {
  const chip = chipWith([], 0x8000000000000005n);
  const bits = Array.from({ length: 64 }, () => chip.readUint32(0x4006001c));
  assert.equal(bits.join(""), `1${"0".repeat(60)}101`);
});

test("the ROM starts only a loader with the right checksum", () => {
  // This is the published check value of CRC-32/MPEG-2.
  assert.equal(loaderCrc(Buffer.from("123456789")), 0x0376e6e7);
  const chip = chipWith();
  assert.throws(() => chip.rom.boot(), /checksum/);
  chip.flashWords[63] = loaderCrc(chip.flashBytes.subarray(0, 252));
  chip.rom.boot();
  assert.throws(() => chip.readUint32(FLASH_START), /not in XIP mode/);
});

test("programming only clears bits, and erasing takes time", () => {
  const chip = chipWith();
  callRom(chip, "IF");
  callRom(chip, "EX");
  for (const byte of [0x3c, 0x0f]) {
    chip.ram(RAM + 256, 256).fill(byte);
    callRom(chip, "RP", SAVES, RAM + 256, 256);
  }
  assert.deepEqual([...chip.nor.saves.subarray(255, 257)], [0x0c, 0xff]);
  callRom(chip, "RE", SAVES, 4096);
  assert.ok(chip.time.nanos > 45e6);
  callRom(chip, "FC");
  enterXip(chip);
  assert.equal(chip.readUint8(FLASH_START + SAVES), 0xff);
  assert.deepEqual([chip.nor.programs, chip.nor.erases], [2, 1]);
});

test("the flash's functions must come in order, aligned, and within the saves", () => {
  const chip = chipWith();
  assert.throws(() => callRom(chip, "ZZ"), /no function/);
  assert.throws(() => callRom(chip, "EX"), /before IF/);
  callRom(chip, "IF");
  assert.throws(() => callRom(chip, "RE", SAVES, 4096), /before EX/);
  callRom(chip, "EX");
  assert.throws(() => chip.readUint8(FLASH_START), /not in XIP mode/);
  assert.throws(() => callRom(chip, "RE", SAVES + 256, 4096), /multiples of 4096/);
  assert.throws(() => callRom(chip, "RP", SAVES, RAM, 16), /multiples of 256/);
  assert.throws(() => callRom(chip, "RE", 0, 4096), /outside the saves/);
  assert.throws(() => callRom(chip, "RP", SAVES, FLASH_START, 256), /must be in RAM/);
  assert.throws(() => enterXip(chip), /before the ROM's FC/);
});

test("the UART sends at its baud rate, and interrupts as its FIFO drains", () => {
  const chip = chipWith();
  let sent = 0;
  chip.uart0.onByte = () => sent++;
  const settings = [
    [0x24, 125],
    [0x2c, 0x70],
    [0x30, 0x301],
    [0x38, 0x20],
  ];
  for (const [offset, value] of settings) chip.writeUint32(UART + offset, value);
  const byteNanos = (10 * 1e9) / 62500;
  for (let count = 0; count < 33; count++) chip.writeUint32(UART, count);
  assert.throws(() => chip.writeUint32(UART, 0), /full UART/);
  wait(chip, 15.5 * byteNanos);
  assert.deepEqual([sent, chip.core.pendingInterrupts], [15, 0]);
  wait(chip, byteNanos);
  assert.deepEqual([sent, chip.core.pendingInterrupts], [16, 1 << 20]);
});
