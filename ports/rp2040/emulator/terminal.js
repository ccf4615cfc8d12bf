// A terminal of this machine, such as one end of a pseudo-terminal pair. It never blocks the run.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { isatty } from "node:tty";
import { Failure, messageOf } from "./errors.js";
import { CLOSING_MARK } from "./recording.js";

/** The errors that mean only that the other end is not ready, or not there. */
const NOT_NOW = ["EAGAIN", "EIO"];
const CLOSING_MILLISECONDS = 1000;
const LONGEST_BACKLOG = 512;

/** @param {number} milliseconds */
function sleep(milliseconds) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/**
 * A peer in real time can send more than the line of a slow emulator carries, and all would come
 * ever later. So this drops the frames between the one that is on its way and the newest whole one.
 * @param {number[]} waiting
 */
export function shortenBacklog(waiting) {
  if (waiting.length <= LONGEST_BACKLOG) return;
  const first = waiting.indexOf(CLOSING_MARK);
  const last = waiting.lastIndexOf(CLOSING_MARK);
  if (first < last) waiting.splice(first, waiting.lastIndexOf(CLOSING_MARK, last - 1) - first);
}

export class Terminal {
  /** @type {number[]} */
  outgoing = [];
  /** @type {number[]} */
  incoming = [];
  buffer = Buffer.alloc(4096);
  /** The real time, in milliseconds, that the emulated time has reached. */
  reached = 0;

  /** @param {string} path */
  constructor(path) {
    this.path = path;
    try {
      const { O_RDWR, O_NONBLOCK, O_NOCTTY } = fs.constants;
      this.descriptor = fs.openSync(path, O_RDWR | O_NONBLOCK | O_NOCTTY);
      if (!isatty(this.descriptor)) throw new Error("it is not a terminal");
      // Node's own raw mode still changes line ends on their way out.
      execFileSync("stty", ["-F", path, "raw", "-echo"]);
    } catch (error) {
      throw new Failure(`cannot use ${path} as a serial port: ${messageOf(error)}`);
    }
  }

  /** @param {number} byte */
  send(byte) {
    this.outgoing.push(byte);
  }

  receive() {
    return this.incoming.shift();
  }

  /** Writes and reads as much as can be done without waiting. */
  exchange() {
    const { descriptor, outgoing, buffer } = this;
    if (outgoing.length > 0) {
      const next = Buffer.from(outgoing.slice(0, 4096));
      outgoing.splice(
        0,
        this.#attempt(() => fs.writeSync(descriptor, next)),
      );
    }
    this.incoming.push(
      ...buffer.subarray(
        0,
        this.#attempt(() => fs.readSync(descriptor, buffer)),
      ),
    );
    shortenBacklog(this.incoming);
  }

  /**
   * Keeps the board from running faster than real time, in which the other end lives.
   * @param {number} nanos Of emulated time since the last call.
   */
  keepPace(nanos) {
    const now = performance.now();
    this.reached = Math.max(this.reached + nanos / 1e6, now);
    if (this.reached > now + 1) sleep(this.reached - now);
  }

  close() {
    for (let waited = 0; this.outgoing.length > 0 && waited < CLOSING_MILLISECONDS; waited++) {
      this.exchange();
      sleep(1);
    }
    fs.closeSync(this.descriptor);
  }

  /** @param {() => number} transfer */
  #attempt(transfer) {
    try {
      return transfer();
    } catch (error) {
      if (NOT_NOW.includes(/** @type {NodeJS.ErrnoException} */ (error).code ?? "")) return 0;
      throw new Failure(`the serial port ${this.path} failed: ${messageOf(error)}`);
    }
  }
}
