// A board, as `kohaku board NAME --json` describes it.
import { Failure, UsageFailure, messageOf } from "./errors.js";
import { readFile } from "./files.js";

/**
 * @typedef {object} Glass A display controller, and the part of its memory that can be seen.
 * @property {number[]} size
 * @property {number[]} offset
 * @property {number[]} memory
 * @property {boolean} sideways
 * @property {boolean} mirror_x
 * @property {boolean} mirror_y
 * @property {boolean} bgr
 * @property {boolean} inverted
 * @property {boolean} three_byte_pixels
 * @property {boolean} scrolls
 *
 * @typedef {object} PanelWires
 * @property {number} spi_mode
 * @property {number} hertz
 * @property {number} sck
 * @property {number} mosi
 * @property {number} dc
 * @property {number | null} cs
 * @property {number | null} reset
 * @property {number | null} backlight
 *
 * @typedef {object} Press A button's pin or a keyboard's key changes, on the game's clock.
 * @property {number} microseconds
 * @property {boolean} down
 * @property {number} [pin]
 * @property {string} [key]
 *
 * @typedef {object} Board
 * @property {string} name
 * @property {string} chip
 * @property {number} flash_bytes
 * @property {Glass & PanelWires} panel
 * @property {{label: string, pin: number}[]} buttons
 * @property {{kind: string, sda: number | null, scl: number | null}} keyboard
 * @property {{kind: string, pin: number | null, enable: number | null}} sound
 * @property {{tx: number | null, rx: number | null, baud: number}} serial
 * @property {Press[]} [presses]
 */

/**
 * @param {string} path
 * @returns {Board}
 */
export function readBoard(path) {
  const text = readFile(path).toString();
  let board;
  try {
    board = JSON.parse(text);
  } catch (error) {
    throw new Failure(`${path} is not the output of 'kohaku board --json': ${messageOf(error)}`);
  }
  for (const field of ["chip", "flash_bytes", "panel", "buttons", "keyboard", "sound", "serial"]) {
    if (!board?.[field]) throw new Failure(`${path} does not describe a board: it has no ${field}`);
  }
  if (board.chip !== "rp2040") {
    throw new UsageFailure(`${board.name} has the chip ${board.chip}; only the rp2040 is emulated`);
  }
  return board;
}
