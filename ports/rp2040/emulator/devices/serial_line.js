// The cable on the chip's UART. It keeps what was sent, and can lead to a terminal of this machine.
import { checkFunction, hasFunction } from "../chip/pins.js";
import { BITS_IN_A_BYTE } from "../chip/uart.js";
import { Fault } from "../errors.js";

/** @import { Board } from "../board.js" */
/** @import { Chip } from "../chip/chip.js" */
/** @import { Terminal } from "../terminal.js" */

const POLL_NANOS = 1e6;
const BAUD_TOLERANCE = 0.02;
const RESTART_REQUEST = "<kohaku-restart>";

export class SerialLine {
  /** @type {number[]} What the chip has sent since it last started. */
  sent = [];
  /** Whether a follower has asked for a restart since then. */
  restartAsked = false;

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
    this.restartAsked = false;
    uart0.onByte = (byte) => {
      checkFunction(chip, tx, "UART");
      if (Math.abs(uart0.baud / baud - 1) > BAUD_TOLERANCE) {
        throw new Fault(`the UART runs at ${Math.round(uart0.baud)} baud, not ${baud}`);
      }
      this.sent.push(byte);
      terminal?.send(byte);
    };
    if (terminal === null) return;

    let latest = "";
    const nextByte = time.createAlarm(() => {
      const byte = terminal.receive();
      if (byte === undefined) return;
      nextByte.schedule((BITS_IN_A_BYTE * 1e9) / baud);
      if (!hasFunction(chip, rx, "UART")) return;
      uart0.receive(byte);
      latest = (latest + String.fromCharCode(byte)).slice(-RESTART_REQUEST.length);
      this.restartAsked ||= latest === RESTART_REQUEST;
    });
    const poll = time.createAlarm(() => {
      terminal.keepPace(POLL_NANOS);
      terminal.exchange();
      if (!nextByte.scheduled) nextByte.schedule(0);
      poll.schedule(POLL_NANOS);
    });
    poll.schedule(POLL_NANOS);
  }
}
