// The PicoCalc's keyboard: a microcontroller on I2C that queues what the keys do.
import { checkFunction } from "../chip/pins.js";
import { Failure } from "../errors.js";

/** @import { Board } from "../board.js" */
/** @import { Chip } from "../chip/chip.js" */
/** @import { Alarm, Clock } from "../chip/clock.js" */

const ADDRESS = 0x1f;
const COUNT_REGISTER = 4;
const QUEUE_REGISTER = 9;
const QUEUE_LENGTH = 31;
const PRESSED = 1;
const HELD = 2;
const RELEASED = 3;
const FIRST_REPEAT_NANOS = 300e6;
const REPEAT_NANOS = 100e6;
/** Held keys repeat as presses if they type or move the cursor. These are the others. */
const DO_NOT_TYPE = /^(F\d+|Escape|Capital|Pause|Insert|Home|End|Page.+|[LR](Alt|Shift|Control))$/;
/** With its acknowledgement. */
const CLOCKS_IN_A_BYTE = 9;

/** @type {Record<string, number | string>} By Kohaku's names, apart from letters and digits. */
const CODES = {
  ...{ Back: 0x08, Tab: 0x09, Return: 0x0a, Escape: 0xb1, Capital: 0xc1, Pause: 0xd0 },
  ...{ Left: 0xb4, Up: 0xb5, Down: 0xb6, Right: 0xb7 },
  ...{ LAlt: 0xa1, LShift: 0xa2, RShift: 0xa3, LControl: 0xa5 },
  ...{ Insert: 0xd1, Home: 0xd2, Delete: 0xd4, End: 0xd5, PageUp: 0xd6, PageDown: 0xd7 },
  ...{ F1: 0x81, F2: 0x82, F3: 0x83, F4: 0x84, F5: 0x85 },
  ...{ F6: 0x86, F7: 0x87, F8: 0x88, F9: 0x89, F10: 0x90 },
  ...{ Space: " ", Grave: "`", Minus: "-", Equals: "=", Backslash: "\\", Slash: "/" },
  ...{ LBracket: "[", RBracket: "]", Semicolon: ";", Apostrophe: "'", Comma: ",", Period: "." },
};

/** @param {string} key */
export function codeOf(key) {
  const code = /^(?:Key(?=\d))?(\w)$/.exec(key)?.[1].toLowerCase() ?? CODES[key];
  if (code === undefined) throw new Failure(`the PicoCalc's keyboard has no key ${key}`);
  return typeof code === "string" ? code.charCodeAt(0) : code;
}

export class Keyboard {
  /** @type {number[][]} A state and a code for each change. */
  queue = [];
  /** What the next read will get. It is chosen when a register's number is written. */
  reply = [0, 0];
  position = 0;
  /** @type {Map<string, Alarm>} The next repeat of each key that is down. */
  repeats = new Map();

  /** @param {Clock} clock */
  constructor(clock) {
    this.clock = clock;
  }

  /**
   * @param {string} key
   * @param {boolean} down
   */
  set(key, down) {
    const report = (/** @type {number} */ state) => {
      if (this.queue.length < QUEUE_LENGTH) this.queue.push([state, codeOf(key)]);
    };
    report(down ? PRESSED : RELEASED);
    this.repeats.get(key)?.cancel();
    if (!down) return;
    const repeat = this.clock.createAlarm(() => {
      report(DO_NOT_TYPE.test(key) ? HELD : PRESSED);
      repeat.schedule(REPEAT_NANOS);
    });
    repeat.schedule(FIRST_REPEAT_NANOS);
    this.repeats.set(key, repeat);
  }

  /** @param {number} address */
  begin(address) {
    this.position = 0;
    return address === ADDRESS;
  }

  /** @param {number} byte */
  write(byte) {
    if (this.position++ > 0) return;
    this.reply = [byte === COUNT_REGISTER ? this.queue.length : 0, 0];
    if (byte === QUEUE_REGISTER) this.reply = this.queue.shift() ?? this.reply;
  }

  read() {
    return this.reply[this.position++] ?? 0xff;
  }

  /**
   * @param {Chip} chip
   * @param {Board["keyboard"]} wires
   */
  connect(chip, { sda, scl }) {
    const i2c = chip.i2c[((sda ?? 0) >> 1) & 1];
    const afterByte = (/** @type {() => void} */ finish) => {
      const cycles = CLOCKS_IN_A_BYTE * (i2c.sclLowPeriod + i2c.sclHighPeriod);
      chip.time.createAlarm(finish).schedule(cycles * chip.cycleNanos);
    };
    i2c.onConnect = (address) => {
      checkFunction(chip, sda, "I2C");
      checkFunction(chip, scl, "I2C");
      afterByte(() => i2c.completeConnect(this.begin(address)));
    };
    i2c.onWriteByte = (byte) => {
      this.write(byte);
      afterByte(() => i2c.completeWrite(true));
    };
    i2c.onReadByte = () => afterByte(() => i2c.completeRead(this.read()));
  }
}
