// A UART whose bytes take their time on the wire. That of rp2040js sends in no time.
import { Fault } from "../errors.js";
import { Registers } from "./registers.js";

/** @import { Clock } from "./clock.js" */

const DR = 0x00;
const FR = 0x18;
const IBRD = 0x24;
const FBRD = 0x28;
const LCR_H = 0x2c;
const CR = 0x30;
const IFLS = 0x34;
const IMSC = 0x38;
const RIS = 0x3c;
const MIS = 0x40;
const ICR = 0x44;

const FIFO_BYTES = 32;
const FIFO_ENABLE = 1 << 4;
const EIGHT_BITS_NO_PARITY = 0x60;
const SENDING = (1 << 8) | 1;
const RECEIVING = (1 << 9) | 1;
const RX_INTERRUPT = 1 << 4;
const TX_INTERRUPT = 1 << 5;
const TIMEOUT_INTERRUPT = 1 << 6;
const TRIGGER_LEVELS = [4, 8, 16, 24, 28];
/** With its start and stop bits. */
export const BITS_IN_A_BYTE = 10;
const TIMEOUT_BITS = 32;

export class Uart extends Registers {
  /** @type {(byte: number) => void} */
  onByte = () => {};
  /** @type {number[]} */
  outgoing = [];
  /** @type {number[]} */
  incoming = [];
  onTheWire = 0;
  raised = 0;
  divisor = 0;

  /**
   * @param {Clock} clock
   * @param {() => number} hertz Of clk_peri.
   * @param {(raised: boolean) => void} interrupt
   */
  constructor(clock, hertz, interrupt) {
    super();
    this.hertz = hertz;
    this.interrupt = interrupt;
    this.values[CR >> 2] = (SENDING | RECEIVING) & ~1;
    this.values[IFLS >> 2] = 0b010010;
    this.byteEnd = clock.createAlarm(() => {
      this.onByte(this.onTheWire);
      this.#sendNext();
    });
    this.timeout = clock.createAlarm(() => this.#raise(TIMEOUT_INTERRUPT, true));
  }

  get baud() {
    return this.hertz() / (16 * this.divisor);
  }

  get #depth() {
    return this.values[LCR_H >> 2] & FIFO_ENABLE ? FIFO_BYTES : 1;
  }

  get #sendLevel() {
    return this.#depth === 1 ? 0 : TRIGGER_LEVELS[this.values[IFLS >> 2] & 7];
  }

  get #receiveLevel() {
    return this.#depth === 1 ? 1 : TRIGGER_LEVELS[(this.values[IFLS >> 2] >> 3) & 7];
  }

  /**
   * A byte is lost if the UART is off or full.
   * @param {number} byte
   */
  receive(byte) {
    if ((this.values[CR >> 2] & RECEIVING) !== RECEIVING) return;
    if (this.incoming.length < this.#depth) this.incoming.push(byte);
    if (this.incoming.length >= this.#receiveLevel) this.#raise(RX_INTERRUPT, true);
    this.timeout.schedule((TIMEOUT_BITS * 1e9) / this.baud);
  }

  /** @param {number} offset */
  readUint32(offset) {
    if (offset === DR) return this.#take();
    if (offset === RIS) return this.raised;
    if (offset === MIS) return this.raised & this.values[IMSC >> 2];
    if (offset !== FR) return super.readUint32(offset);
    return (
      (Number(this.byteEnd.scheduled || this.outgoing.length > 0) << 3) |
      (Number(this.incoming.length === 0) << 4) |
      (Number(this.outgoing.length >= this.#depth) << 5) |
      (Number(this.incoming.length >= this.#depth) << 6) |
      (Number(this.outgoing.length === 0) << 7)
    );
  }

  /**
   * @param {number} offset
   * @param {number} value
   */
  writeUint32(offset, value) {
    if (offset === ICR) return this.#raise(value, false);
    super.writeUint32(offset, value);
    if (offset === DR) {
      if (this.outgoing.length >= this.#depth) throw new Fault("a full UART was given a byte");
      this.outgoing.push(value & 0xff);
      if (this.outgoing.length > this.#sendLevel) this.#raise(TX_INTERRUPT, false);
    }
    // A new divisor takes effect only when the line control is written.
    if (offset === LCR_H) this.divisor = this.values[IBRD >> 2] + this.values[FBRD >> 2] / 64;
    if (offset === IMSC) this.#raise(0, true);
    if (!this.byteEnd.scheduled) this.#sendNext();
  }

  #take() {
    const byte = this.incoming.shift() ?? 0;
    if (this.incoming.length < this.#receiveLevel) this.#raise(RX_INTERRUPT, false);
    if (this.incoming.length === 0) {
      this.timeout.cancel();
      this.#raise(TIMEOUT_INTERRUPT, false);
    }
    return byte;
  }

  #sendNext() {
    if ((this.values[CR >> 2] & SENDING) !== SENDING || this.outgoing.length === 0) return;
    if (this.divisor < 1 || (this.values[LCR_H >> 2] & ~FIFO_ENABLE) !== EIGHT_BITS_NO_PARITY) {
      throw new Fault("the UART sent a byte without a baud rate, or not as 8 bits and a stop bit");
    }
    this.onTheWire = this.outgoing.shift() ?? 0;
    this.byteEnd.schedule((BITS_IN_A_BYTE * 1e9) / this.baud);
    // The interrupt comes as the FIFO drains to its level. An empty FIFO alone raises none.
    if (this.outgoing.length === this.#sendLevel) this.#raise(TX_INTERRUPT, true);
  }

  /**
   * @param {number} bits
   * @param {boolean} raised
   */
  #raise(bits, raised) {
    this.raised = raised ? this.raised | bits : this.raised & ~bits;
    this.interrupt(this.readUint32(MIS) !== 0);
  }
}
