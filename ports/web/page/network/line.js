// A WebSocket to a relay, which behaves as `net::Transport` asks. docs/relay.md has the protocol.
import { newCode, relayFor, shownCode } from "./rooms.js";

/** As `net::Rank`. */
const [HOST, EITHER, GUEST] = [0, 1, 2];
const RANKS = new Map([
  ["first", HOST],
  ["joined", GUEST],
]);
const REFUSED = 4000;
const LONGEST_DATAGRAM = 220;
/** About a second of a match. Behind more than that, a datagram would come too late to matter. */
const MOST_UNSENT_BYTES = 4096;
const MOST_UNREAD_DATAGRAMS = 1024;

// In milliseconds. The relay allows an address a join a second, and a minute's worth at once.
const TIME_TO_ANSWER = 10_000;
const SHORTEST_PAUSE = 125;
const LONGEST_PAUSE = 2000;
const PAUSE_AFTER_REFUSAL = 5000;
/** A connection that breaks sooner than this does not shorten the pause again. */
const TIME_TO_SETTLE = 5000;

/** It has no timers, which a hidden tab would slow down. Its time passes in `receive`. */
export class RelayLine {
  relay = "";
  room = "";
  /** Why the first try failed. After one that has worked, the line tries again in silence. */
  trouble = "";
  /** From the relay's first answer. */
  rank = EITHER;
  /** @type {"closed" | "joining" | "in room" | "between tries"} */
  #stage = "closed";
  #stageBegan = 0;
  #pause = 0;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Uint8Array[]} */
  #inbox = [];
  #heard;

  /** @param {() => void} heard is called when a datagram has come */
  constructor(heard) {
    this.#heard = heard;
  }

  get isOpen() {
    return this.#stage === "in room";
  }

  get isMending() {
    return this.rank !== EITHER && !this.isOpen;
  }

  /**
   * @param {string} relay may be empty on loopback
   * @param {string} room is empty for a new one
   */
  open(relay, room) {
    this.close();
    try {
      this.relay = relayFor(relay, location);
      this.room = shownCode(room || newCode());
      this.#startTry();
    } catch (error) {
      this.trouble = error instanceof Error ? error.message : String(error);
    }
  }

  /** What was sent still goes out. */
  close() {
    this.#disconnect("closed");
    this.room = this.trouble = "";
    this.rank = EITHER;
    this.#pause = 0;
    this.#inbox = [];
  }

  /** @param {Uint8Array<ArrayBuffer>} datagram */
  send(datagram) {
    const socket = this.#socket;
    if (!this.isOpen || socket?.readyState !== WebSocket.OPEN) return;
    if (socket.bufferedAmount <= MOST_UNSENT_BYTES) socket.send(datagram);
  }

  receive() {
    const waited = performance.now() - this.#stageBegan;
    if (this.#stage === "between tries" && waited >= this.#pause) {
      this.#startTry();
    } else if (this.#stage === "joining" && waited > TIME_TO_ANSWER) {
      this.#endTry(`no relay answers at ${this.relay}`);
    }
    return this.#inbox.shift();
  }

  /** @param {"closed" | "joining" | "in room" | "between tries"} stage */
  #enter(stage) {
    this.#stage = stage;
    this.#stageBegan = performance.now();
  }

  #startTry() {
    const socket = new WebSocket(this.relay);
    // A browser does not tell a page why a connection could not be made.
    let failure = `there is no relay at ${this.relay}; \`kohaku relay\` starts one`;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      failure = `the relay at ${this.relay} hung up`;
      socket.send(`join ${this.room}`);
    };
    socket.onmessage = ({ data }) => this.#take(data);
    socket.onclose = ({ code, reason }) => {
      this.#endTry((code === REFUSED && reason) || failure, code === REFUSED);
    };
    this.#socket = socket;
    this.#enter("joining");
  }

  /** @param {string | ArrayBuffer} message */
  #take(message) {
    if (typeof message === "string") {
      const rank = RANKS.get(message);
      if (this.isOpen || rank === undefined) return;
      if (this.rank === EITHER) this.rank = rank;
      this.#enter("in room");
    } else if (this.isOpen && message.byteLength > 0 && message.byteLength <= LONGEST_DATAGRAM) {
      if (this.#inbox.length < MOST_UNREAD_DATAGRAMS) this.#inbox.push(new Uint8Array(message));
      this.#heard();
    }
  }

  /** @param {string} failure */
  #endTry(failure, isRefusal = false) {
    if (this.rank === EITHER) {
      this.trouble = failure;
      this.#disconnect("closed");
      return;
    }
    if (this.isOpen && performance.now() - this.#stageBegan > TIME_TO_SETTLE) this.#pause = 0;
    const doubled = Math.min(Math.max(2 * this.#pause, SHORTEST_PAUSE), LONGEST_PAUSE);
    this.#pause = isRefusal ? PAUSE_AFTER_REFUSAL : doubled;
    this.#disconnect("between tries");
  }

  /** @param {"closed" | "between tries"} stage */
  #disconnect(stage) {
    const socket = this.#socket;
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    this.#socket = undefined;
    this.#enter(stage);
  }
}
