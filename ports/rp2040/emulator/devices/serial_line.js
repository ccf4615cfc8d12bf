// The cable on the chip's UART. It keeps what was sent, and can lead to a terminal of this machine.
import { checkFunction, hasFunction } from "../chip/pins.js";
import { BITS_IN_A_BYTE } from "../chip/uart.js";
import { Fault } from "../errors.js";

/** @import { Board } from "../board.js" */
/** @import { Chip } from "../chip/chip.js" */
/** @import { Terminal } from "../terminal.js" */

const POLL_NANOS = 1e6;
const BAUD_TOLERANCE = 0.02;

export class SerialLine {
  /** @type {number[]} What the chip has sent since it last started. */
  sent = [];
  /** Whether anything has come in since then. */
  heard = false;

  /** @param {Terminal | null} terminal */
  constructor(terminal) {
    this.terminal = terminal;
  }

  /**
   * @param {Chip} chip
   * @param {Board["serial"]} wires
   */
  connect(chip, { tx, rx, baud }) {
    const { terminal } = this;
    const { uart0, time } = chip;
    this.sent = [];
    this.heard = false;
    uart0.onByte = (byte) => {
      checkFunction(chip, tx, "UART");
      if (Math.abs(uart0.baud / baud - 1) > BAUD_TOLERANCE) {
        throw new Fault(`the UART runs at ${Math.round(uart0.baud)} baud, not ${baud}`);
      }
      this.sent.push(byte);
      terminal?.send(byte);
    };
    if (terminal === null) return;

    const poll = time.createAlarm(() => {
      const byte = terminal.receive();
      if (byte === undefined) {
        terminal.exchange();
        terminal.keepPace(POLL_NANOS);
      } else if (hasFunction(chip, rx, "UART")) {
        this.heard = true;
        uart0.receive(byte);
      }
      poll.schedule(byte === undefined ? POLL_NANOS : (BITS_IN_A_BYTE * 1e9) / baud);
    });
    poll.schedule(POLL_NANOS);
  }
}
