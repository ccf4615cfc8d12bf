// A display controller that speaks the MIPI Display Command Set, and the glass in front of it.
// It is stricter than a real one: what that would ignore or garble is a fault here.
import { Fault, hex } from "../errors.js";

/** @import { Glass } from "../board.js" */

const SOFT_RESET = 0x01;
const ENTER_SLEEP = 0x10;
const EXIT_SLEEP = 0x11;
const ENTER_NORMAL = 0x13;
const EXIT_INVERT = 0x20;
const ENTER_INVERT = 0x21;
const DISPLAY_OFF = 0x28;
const DISPLAY_ON = 0x29;
const SET_COLUMNS = 0x2a;
const SET_ROWS = 0x2b;
const WRITE_START = 0x2c;
const SET_SCROLL_AREA = 0x33;
const SET_ADDRESS_MODE = 0x36;
const SET_SCROLL_START = 0x37;
const SET_PIXEL_FORMAT = 0x3a;
const WRITE_CONTINUE = 0x3c;
const NO_COMMAND = -1;

/** How many bytes each command takes. The others are the vendor's, and take any number. */
const LENGTHS = new Map([
  [NO_COMMAND, 0],
  [SOFT_RESET, 0],
  [ENTER_SLEEP, 0],
  [EXIT_SLEEP, 0],
  [ENTER_NORMAL, 0],
  [EXIT_INVERT, 0],
  [ENTER_INVERT, 0],
  [DISPLAY_OFF, 0],
  [DISPLAY_ON, 0],
  [SET_COLUMNS, 4],
  [SET_ROWS, 4],
  [SET_SCROLL_AREA, 6],
  [SET_ADDRESS_MODE, 1],
  [SET_SCROLL_START, 2],
  [SET_PIXEL_FORMAT, 1],
]);

const MY = 0x80;
const MX = 0x40;
const MV = 0x20;
const ML = 0x10;
const BGR = 0x08;

/** No command may come this soon after a reset, or after going to sleep or waking. */
const DEAF_NANOS = 5e6;
const RESET_TO_WAKE_NANOS = 120e6;

export class Panel {
  asleep = true;
  on = false;
  inverted = false;
  addressMode = 0;
  pixelBytes = 3;
  command = NO_COMMAND;
  /** @type {number[]} */
  parameters = [];
  columns = [0, 0];
  rows = [0, 0];
  column = 0;
  row = 0;
  /** The bytes so far of the pixel that is arriving, and how many they are. */
  partial = 0;
  partialBytes = 0;
  /** Scrolling begins with its start address, and ends with normal mode. */
  scrolling = false;
  /** In rows of the memory: the top fixed area, and the scrolling area after it. */
  topFixed = 0;
  scrollHeight = 0;
  scrollStart = 0;
  /** How many start addresses it has been sent. */
  scrolls = 0;
  resetAt = -Infinity;
  deafUntil = 0;
  width = 0;
  height = 0;

  /** @param {Glass} glass */
  constructor(glass) {
    this.glass = glass;
    const reach = [0, 1].map((axis) => glass.offset[axis] + glass.size[axis]);
    if (glass.sideways) reach.reverse();
    [this.width, this.height] = glass.memory[0] > 0 ? glass.memory : reach;
    // The memory holds noise until it is written. Its pixels are RGB565.
    this.memory = new Uint16Array(this.width * this.height).map((_, at) => (at * at * 40503) >> 5);
    this.reset(-Infinity);
  }

  /** @param {number} nanos */
  reset(nanos) {
    this.asleep = true;
    this.on = this.inverted = false;
    this.addressMode = this.partialBytes = 0;
    this.pixelBytes = 3;
    this.command = NO_COMMAND;
    this.parameters = [];
    this.columns = [0, this.width - 1];
    this.rows = [0, this.height - 1];
    this.scrolling = false;
    this.topFixed = this.scrollStart = 0;
    this.scrollHeight = this.height;
    this.resetAt = nanos;
    this.deafUntil = nanos + DEAF_NANOS;
  }

  /**
   * @param {number} code
   * @param {number} nanos
   */
  takeCommand(code, nanos) {
    if (nanos < this.deafUntil) {
      throw new Fault(`the panel got command ${hex(code, 2)} within 5 ms of a reset or of waking`);
    }
    if (this.partialBytes > 0 || this.parameters.length < (LENGTHS.get(this.command) ?? 0)) {
      throw new Fault(`the data of the panel's command ${hex(this.command, 2)} was cut short`);
    }
    this.command = code;
    this.parameters = [];
    if (code === SOFT_RESET) this.reset(nanos);
    if (code === ENTER_SLEEP || code === EXIT_SLEEP) this.#setAsleep(code === ENTER_SLEEP, nanos);
    if (code === ENTER_INVERT || code === EXIT_INVERT) this.inverted = code === ENTER_INVERT;
    if (code === DISPLAY_ON || code === DISPLAY_OFF) this.on = code === DISPLAY_ON;
    if (code === ENTER_NORMAL) this.scrolling = false;
    if (code === WRITE_START) this.#startWindow();
  }

  /** @param {number} byte */
  takeData(byte) {
    const { command, parameters } = this;
    if (command === WRITE_START || command === WRITE_CONTINUE) return this.#takePixelByte(byte);
    const length = LENGTHS.get(command) ?? Infinity;
    if (parameters.push(byte) > length) throw new Fault("the panel got data that no command takes");
    if (parameters.length < length) return;
    const word = (/** @type {number} */ at) => (parameters[at] << 8) | parameters[at + 1];
    if (command === SET_COLUMNS) this.columns = [word(0), word(2)];
    if (command === SET_ROWS) this.rows = [word(0), word(2)];
    if (command === SET_SCROLL_AREA) this.#setScrollArea(word(0), word(2), word(4));
    if (command === SET_SCROLL_START) this.#setScrollStart(word(0));
    if (command === SET_ADDRESS_MODE) this.addressMode = byte;
    if (command === SET_PIXEL_FORMAT) this.#setFormat(byte);
  }

  /**
   * What a player sees, as RGBA.
   * @param {boolean} lit Whether the backlight is on.
   */
  picture(lit) {
    const { glass } = this;
    const [width, height] = glass.size;
    // The board's file says which settings make this glass look right.
    const upright =
      (glass.sideways ? MV : 0) | (glass.mirror_x ? MX : 0) | (glass.mirror_y ? MY : 0);
    const flipped = this.inverted === glass.inverted ? 0 : 0xffff;
    const swapped = Boolean(this.addressMode & BGR) !== glass.bgr;
    const visible = lit && this.on && !this.asleep;
    const display = this.#refresh();
    const data = Buffer.alloc(4 * width * height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const place = this.#place(x + glass.offset[0], y + glass.offset[1], upright);
        const pixel = visible ? display[place] ^ flipped : 0;
        const [red, green, blue] = [pixel >> 11, (pixel >> 5) & 63, pixel & 31];
        const color = [
          (red << 3) | (red >> 2),
          (green << 2) | (green >> 4),
          (blue << 3) | (blue >> 2),
        ];
        data.set([...(swapped ? color.reverse() : color), 255], 4 * (y * width + x));
      }
    }
    return { width, height, data };
  }

  /**
   * @param {boolean} asleep
   * @param {number} nanos
   */
  #setAsleep(asleep, nanos) {
    if (!asleep && nanos < this.resetAt + RESET_TO_WAKE_NANOS) {
      throw new Fault("the panel was woken within 120 ms of a reset");
    }
    this.asleep = asleep;
    this.deafUntil = nanos + DEAF_NANOS;
  }

  /** @param {number} format */
  #setFormat(format) {
    const bytes =
      format === 0x55 || format === 0x05 ? 2 : format === 0x66 || format === 0x06 ? 3 : 0;
    if (bytes < (this.glass.three_byte_pixels ? 3 : 2)) {
      throw new Fault(`the panel does not take the pixel format ${hex(format, 2)} over SPI`);
    }
    this.pixelBytes = bytes;
  }

  /**
   * @param {number} top
   * @param {number} height
   * @param {number} bottom
   */
  #setScrollArea(top, height, bottom) {
    if (top + height + bottom !== this.height) {
      throw new Fault(
        `the panel's scroll areas of ${top}, ${height} and ${bottom} rows ` +
          `do not add up to its memory's ${this.height}`,
      );
    }
    this.topFixed = top;
    this.scrollHeight = height;
  }

  /** @param {number} row */
  #setScrollStart(row) {
    if (!this.glass.scrolls) throw new Fault("the panel was scrolled, which its board rules out");
    this.scrollStart = row;
    this.scrolling = true;
    this.scrolls++;
    this.#checkScrollStart();
  }

  #checkScrollStart() {
    const row = this.scrollStart;
    if (this.scrolling && (row < this.topFixed || row >= this.topFixed + this.scrollHeight)) {
      throw new Fault(`the panel's scroll starts at row ${row}, which is in a fixed area`);
    }
  }

  /**
   * The display, as a refresh reads it out of the memory. The line after the top fixed area is read
   * from the start address. ML has the refresh, and so all these rows, count from the bottom.
   */
  #refresh() {
    const { width, height, topFixed, scrollHeight } = this;
    const display = this.memory.slice();
    if (!this.scrolling) return display;
    const at = (/** @type {number} */ line) =>
      width * (this.addressMode & ML ? height - 1 - line : line);
    for (let line = 0; line < scrollHeight; line++) {
      const from = at(topFixed + ((this.scrollStart - topFixed + line) % scrollHeight));
      display.set(this.memory.subarray(from, from + width), at(topFixed + line));
    }
    return display;
  }

  #startWindow() {
    this.#checkScrollStart(); // A new scroll area must have been followed by a new start.
    const { columns, rows } = this;
    const room = this.addressMode & MV ? [this.height, this.width] : [this.width, this.height];
    if ([columns, rows].some(([first, last], axis) => first > last || last >= room[axis])) {
      throw new Fault(
        `the window of columns ${columns.join(" to ")} and rows ${rows.join(" to ")} ` +
          `is not within the panel's memory of ${room.join(" x ")}`,
      );
    }
    this.column = columns[0];
    this.row = rows[0];
  }

  /** @param {number} byte */
  #takePixelByte(byte) {
    const bits = (this.partial = (this.partial << 8) | byte);
    if (++this.partialBytes < this.pixelBytes) return;
    this.partialBytes = 0;
    if (this.row > this.rows[1]) throw new Fault("the panel got more pixels than its window holds");
    this.memory[this.#place(this.column, this.row, this.addressMode)] =
      this.pixelBytes === 2
        ? bits
        : ((bits >> 8) & 0xf800) | ((bits >> 5) & 0x7e0) | ((bits >> 3) & 31);
    if (++this.column > this.columns[1]) {
      this.column = this.columns[0];
      this.row++;
    }
  }

  /**
   * Where an address lies in the memory. The exchange comes first, and then the mirrors.
   * @param {number} column
   * @param {number} row
   * @param {number} mode
   */
  #place(column, row, mode) {
    const x = mode & MV ? row : column;
    const y = mode & MV ? column : row;
    return (
      (mode & MY ? this.height - 1 - y : y) * this.width + (mode & MX ? this.width - 1 - x : x)
    );
  }
}
