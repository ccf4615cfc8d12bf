// A chip to try short programs on, without a compiler.
import { Chip } from "../chip/chip.js";
import { FLASH_START, Flash } from "../chip/flash.js";

export const FLASH_BYTES = 256 * 1024;
export const RESETS = 0x4000c000;
export const SSI = 0x18000000;

/** Thumb instructions. */
export const op = {
  nop: 0xbf00,
  wfi: 0xbf30,
  maskInterrupts: 0xb672,
  loadR0FromR1: 0x6808,
  storeR0AtR1: 0x6008,
  jumpToR1: 0x4708,
  breakpoint: 0xbe00,
};

/**
 * Sets the flash interface up for plain reads, as a second-stage loader would.
 * @param {Chip} chip
 */
export function enterXip(chip) {
  const settings = [
    [0x08, 0],
    [0x14, 4],
    [0x00, 0x001f0300],
    [0xf4, 0x03000218],
    [0x08, 1],
  ];
  for (const [offset, value] of settings) chip.writeUint32(SSI + offset, value);
}

/**
 * A chip at 125 MHz with its peripherals awake, about to run `code` from the flash.
 * @param {number[]} code
 */
export function chipWith(code = [], seed = 1n) {
  const program = new Uint8Array(Uint16Array.from([...code, op.breakpoint]).buffer);
  const chip = new Chip(new Flash(FLASH_BYTES, program), { seed, missCycles: 50, warn() {} });
  enterXip(chip);
  chip.writeUint32(RESETS, 0);
  chip.clkSys = chip.clkPeri = 125e6;
  chip.cycleNanos = 8;
  chip.core.SP = 0x20040000;
  chip.core.PC = FLASH_START;
  chip.onBreak = () => chip.stop();
  return chip;
}

/**
 * @param {Chip} chip
 * @param {number} nanos
 */
export const wait = (chip, nanos) => chip.time.advanceTo(chip.time.nanos + nanos);

/**
 * Gives a pin to a peripheral.
 * @param {Chip} chip
 * @param {number} pin
 * @param {number} choice
 */
export const selectFunction = (chip, pin, choice) => chip.writeUint32(0x40014004 + 8 * pin, choice);

/**
 * @param {Chip} chip
 * @param {number} pin
 * @param {boolean} high
 */
export function drive(chip, pin, high) {
  chip.writeUint32(high ? 0xd0000014 : 0xd0000018, 1 << pin);
  chip.writeUint32(0xd0000024, 1 << pin);
  selectFunction(chip, pin, 5);
}

/** @type {import("../board.js").Board} */
export const board = {
  name: "bench",
  chip: "rp2040",
  flash_bytes: FLASH_BYTES,
  panel: {
    ...{ size: [3, 2], offset: [1, 1], memory: [4, 6], three_byte_pixels: false, scrolls: true },
    ...{ sideways: true, mirror_x: true, mirror_y: false, bgr: false, inverted: true },
    ...{ spi_mode: 0, hertz: 62.5e6, sck: 6, mosi: 7, cs: 5, dc: 9, reset: 4, backlight: 12 },
  },
  buttons: [{ label: "A", pin: 18 }],
  keyboard: { kind: "none", sda: null, scl: null },
  sound: { kind: "pwm", pin: 11, enable: null },
  serial: { tx: 0, rx: 1, baud: 115200 },
};
