import assert from "node:assert/strict";
import { test } from "node:test";
import { Buttons } from "../devices/buttons.js";
import { Keyboard } from "../devices/keyboard.js";
import { Panel } from "../devices/panel.js";
import { PanelWiring } from "../devices/panel_wiring.js";
import { Speaker } from "../devices/speaker.js";
import { board, chipWith, drive, selectFunction, wait } from "./bench.js";

const SPI = 0x4003c000;
const SECOND = 1e9;
const RED = "ff0000";
const BLUE = "0000ff";
const BLACK = "000000";

/**
 * Sends each command with its data, a second after the one before.
 * @param {Panel} panel
 * @param {number[][]} commands
 */
function send(panel, ...commands) {
  commands.forEach(([code, ...data], index) => {
    panel.takeCommand(code, panel.deafUntil + (index + 1) * SECOND);
    for (const byte of data) panel.takeData(byte);
  });
  return panel;
}

/** The bench's glass, started correctly, with a red pixel at its top left and the rest black. */
function painted(/** @type {number[][]} */ ...changes) {
  const start = [[0x11], [0x3a, 0x55], [0x36, 0x60], [0x21], [0x29], ...changes];
  const window = [
    [0x2a, 0, 1, 0, 3],
    [0x2b, 0, 1, 0, 2],
  ];
  const pixels = [
    [0x2c, 0xf8, 0, 0, 0],
    [0x3c, ...Array(8).fill(0)],
  ];
  return send(new Panel(board.panel), ...start, ...window, ...pixels);
}

/** @param {Panel} panel */
const colors = (panel, lit = true) =>
  [
    ...panel
      .picture(lit)
      .data.toString("hex")
      .matchAll(/(.{6})ff/g),
  ].map(([, color]) => color);

test("the glass shows what was sent, with rows and columns exchanged before the mirror", () => {
  assert.deepEqual(colors(painted()), [RED, ...Array(5).fill(BLACK)]);
  assert.equal(painted().memory[1 * 4 + 2], 0xf800);
});

test("wrong settings show as they would to a player", () => {
  assert.equal(colors(painted([0x36, 0x68]))[0], BLUE);
  assert.equal(colors(painted([0x20]))[0], "00ffff");
  assert.equal(colors(painted([0x36, 0x20]))[3], RED);
  assert.equal(colors(painted([0x28]))[0], BLACK);
  assert.equal(colors(painted([0x10]))[0], BLACK);
  assert.equal(colors(painted(), false)[0], BLACK);
});

test("pixels of three bytes and a vendor's commands are taken", () => {
  const panel = send(painted(), [0xe0, 1, 2, 3], [0x3a, 0x66], [0x2c, 0x84, 0x80, 0x08]);
  assert.equal(colors(panel)[0], "848208");
  const wide = new Panel({ ...board.panel, three_byte_pixels: true });
  assert.throws(() => send(wide, [0x3a, 0x55]), /pixel format 0x55/);
});

test("a command that is cut short, too long or out of range is a fault", () => {
  assert.throws(() => send(painted(), [0x2a, 0, 1], [0x29]), /0x2a was cut short/);
  assert.throws(() => send(painted(), [0x2c, 0], [0x29]), /0x2c was cut short/);
  assert.throws(() => send(painted(), [0x29, 0]), /no command takes/);
  assert.throws(() => send(painted(), [0x3c, 0, 0]), /more pixels/);
  assert.throws(() => send(painted(), [0x2b, 0, 0, 0, 4], [0x2c]), /not within/);
});

test("a scroll moves the memory's rows between its fixed areas, until normal mode", () => {
  const rows = new Panel(board.panel).height;
  const area = [0x33, 0, 1, 0, 3, 0, rows - 4];
  const red = (/** @type {number[][]} */ ...commands) =>
    colors(send(painted(), ...commands)).indexOf(RED);
  assert.equal(red(area), 0);
  assert.equal(red(area, [0x37, 0, 1]), 0);
  assert.equal(red(area, [0x37, 0, 2]), 2);
  assert.equal(red(area, [0x37, 0, 3]), 1);
  assert.equal(red(area, [0x37, 0, 2], [0x13]), 0);
  assert.equal(red([0x36, 0x70], [0x33, 0, rows - 4, 0, 3, 0, 1], [0x37, 0, rows - 3]), 1);
  assert.throws(() => red([0x33, 0, 1, 0, 3, 0, 99]), /do not add up/);
  assert.throws(() => red(area, [0x37, 0, 0]), /in a fixed area/);
  assert.throws(() => red([0x37, 0, 0], area, [0x2c]), /in a fixed area/);
  const still = new Panel({ ...board.panel, scrolls: false });
  assert.throws(() => send(still, [0x37, 0, 0]), /rules out/);
});

test("the panel must be left alone after a reset and after waking", () => {
  const panel = new Panel(board.panel);
  panel.takeCommand(0x01, SECOND);
  assert.throws(() => panel.takeCommand(0x29, SECOND + 4e6), /within 5 ms/);
  assert.throws(() => panel.takeCommand(0x11, SECOND + 100e6), /within 120 ms/);
  panel.takeCommand(0x11, 2 * SECOND);
  assert.throws(() => panel.takeCommand(0x29, 2 * SECOND + 4e6), /within 5 ms/);
});

/** A chip that has just been given the command "display on" to send. */
function sending({ control = 7, wires = board.panel } = {}) {
  const chip = chipWith();
  const wiring = new PanelWiring(chip, wires, new Panel(wires));
  for (const pin of [wires.sck, wires.mosi]) selectFunction(chip, pin, 1);
  for (const pin of [4, 5, 9]) drive(chip, pin, pin === 4);
  chip.writeUint32(SPI + 0x10, 2);
  chip.writeUint32(SPI, control);
  chip.writeUint32(SPI + 0x04, 2);
  wait(chip, SECOND);
  chip.writeUint32(SPI + 0x08, 0x29);
  return { chip, wiring };
}

test("a byte takes eight clocks of the SPI", () => {
  const { chip, wiring } = sending();
  wait(chip, 127);
  assert.deepEqual([wiring.busy, wiring.panel.on], [true, false]);
  wait(chip, 1);
  assert.deepEqual([wiring.busy, wiring.panel.on], [false, true]);
});

test("moving CS, DC or reset before a byte has ended spoils it", () => {
  /** @type {[number, boolean, RegExp][]} */
  const moves = [
    [5, true, /CS pin/],
    [9, true, /no command takes/],
    [4, false, /reset pin/],
  ];
  for (const [pin, level, complaint] of moves) {
    const { chip } = sending();
    drive(chip, pin, level);
    assert.throws(() => wait(chip, 128), complaint);
  }
});

test("the SPI's mode and speed must suit the panel", () => {
  assert.throws(() => sending({ control: 0x47 }), /needs SPI mode 0, not 2/);
  assert.throws(() => sending({ wires: { ...board.panel, hertz: 25e6 } }), /up to 25000000 Hz/);
});

test("a button needs a pull-up, and reads low while it is pressed", () => {
  const chip = chipWith();
  const buttons = new Buttons(chip, board.buttons);
  assert.throws(() => buttons.checkPins(), /button A, is not an input with a pull-up/);
  chip.writeUint32(0x4001c004 + 4 * 18, 0x5a);
  buttons.checkPins();
  assert.equal(chip.readUint32(0xd0000004), 1 << 18);
  buttons.set(18, true);
  assert.equal(chip.readUint32(0xd0000004), 0);
});

test("the keyboard gives each change in order over I2C, and repeats held keys", () => {
  const I2C = 0x40048000;
  const chip = chipWith();
  const keyboard = new Keyboard(chip.time);
  keyboard.connect(chip, { kind: "picocalc", sda: 6, scl: 7 });
  for (const pin of [6, 7]) selectFunction(chip, pin, 3);
  chip.writeUint32(I2C + 0x04, 0x1f);
  chip.writeUint32(I2C + 0x6c, 1);
  const ask = () => {
    for (const command of [0x209, 0x100, 0x300]) chip.writeUint32(I2C + 0x10, command);
    wait(chip, 1e6);
    return [0, 1].map(() => chip.readUint32(I2C + 0x10) & 0xff);
  };
  keyboard.set("W", true);
  keyboard.set("Key7", true);
  keyboard.set("Up", false);
  assert.deepEqual(
    [ask(), ask(), ask(), ask()],
    [
      [1, 0x77],
      [1, 0x37],
      [3, 0xb5],
      [0, 0],
    ],
  );
  keyboard.set("Key7", false);
  keyboard.set("Escape", true);
  wait(chip, 350e6);
  assert.deepEqual(keyboard.queue.slice(2), [
    [1, 0x77],
    [2, 0xb1],
  ]);
  assert.throws(() => keyboard.set("Kanji", true), /no key Kanji/);
});

test("a DMA timer paces samples to the speaker", () => {
  const DMA = 0x50000000;
  const SLICE = 0x40050000 + 5 * 0x14;
  const chip = chipWith();
  const speaker = new Speaker();
  speaker.connect(chip, board.sound);
  selectFunction(chip, 11, 4);
  chip.writeUint32(SLICE + 0x10, 1023);
  chip.writeUint32(SLICE, 1);
  chip.ramHalves.set([512, 768, 256, 512]);
  chip.writeUint32(DMA + 0x420, (2 << 16) | 12500);
  const paced = (59 << 15) | 0b10101;
  [0x20000000, SLICE + 0x0c, 4, paced].forEach((word, at) => chip.writeUint32(DMA + 4 * at, word));
  wait(chip, 175e3);
  assert.deepEqual(speaker.report(), { sound_samples: 3, sound_peak: 0.5, sound_gaps: 0 });
  assert.equal(speaker.wav().readUInt32LE(24), 20000);
  assert.equal(speaker.wav().readInt16LE(46), 16384);
});
