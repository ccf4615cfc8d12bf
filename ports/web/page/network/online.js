// The network's part in one instance of the program: the search, the match, and taking its leave.
import { RelayLine } from "./line.js";
import { Pulse } from "./pulse.js";

/**
 * What a program with network play also exports; see network/online.cpp.
 * @typedef {object} Peer
 * @property {(id: number, players: number, spectators: number, watches: boolean, delay: number,
 *   insistsOnSeed: boolean) => void} makePeer
 * @property {() => void} seek
 * @property {(time: number, isAway: boolean) => void} updatePeer
 * @property {() => number} peerPhase
 * @property {() => void} startMatch
 * @property {() => void} advanceMatch
 * @property {() => void} leave
 */

/**
 * @typedef {{relay: string, players: number, spectators: number, watches: boolean, delay: number,
 *   insistsOnSeed: boolean}} Options
 * @typedef {{recording: Blob, report: import("../game.js").Report}} PlayedMatch
 */

/**
 * @typedef {object} Listener
 * @property {() => void} updated
 * @property {(message: string) => void} troubled with an empty one when the trouble is over
 * @property {() => void} agreed
 * @property {(match: PlayedMatch) => void} played
 */

/**
 * @typedef {object} Driver
 * @property {() => void} beganMatch
 * @property {() => void} lacksFrame should call `advanceUnseen`
 */

/** As `net::Phase`. */
const PHASES = /** @type {const} */ (["idle", "seeking", "agreed", "playing", "leaving"]);

// In milliseconds.
/** A page that is not hidden may get no frames either, as in a frame that is scrolled away. */
const LONGEST_WAIT_FOR_FRAME = 100;
const SHORTEST_UNSEEN_FRAME = 8;
const HANGING_UP_STRIDE = 250;

const decoder = new TextDecoder();
const encoder = new TextEncoder();

export class Online {
  line = new RelayLine(() => this.#beat());
  /** Whether the run has given way to a match, which may be over. */
  isMatch = false;
  #pulse = new Pulse(() => this.#beat());
  #options;
  #listener;
  // These three are set by `attach`, since the program's imports need the object first.
  #game = /** @type {import("../game.js").Game} */ ({});
  #peer = /** @type {Peer} */ ({});
  #driver = /** @type {Driver} */ ({});
  #seeksForPage = false;
  #hasLeft = false;
  #trouble = "";
  #updatedAt = 0;
  #framedAt = 0;

  /**
   * @param {Options} options
   * @param {Listener} listener
   */
  constructor(options, listener) {
    this.#options = options;
    this.#listener = listener;
  }

  get phase() {
    return PHASES[this.#peer.peerPhase()];
  }

  /** The game stands still during a search that it has not asked for. */
  get holdsGame() {
    return this.#seeksForPage && this.phase === "seeking";
  }

  /**
   * Before the game starts.
   * @param {import("../game.js").Game} game
   * @param {Driver} driver
   */
  attach(game, driver) {
    this.#game = game;
    this.#peer = /** @type {Peer} */ (/** @type {unknown} */ (game.program));
    this.#driver = driver;
    const id = crypto.getRandomValues(new Uint32Array(1))[0] || 1;
    const { players, spectators, watches, delay, insistsOnSeed } = this.#options;
    this.#peer.makePeer(id, players, spectators, watches, delay, insistsOnSeed);
  }

  /** @param {string} room is empty for a new one */
  seek(room) {
    this.#game.hand(encoder.encode(room));
    this.#peer.seek();
    this.#seeksForPage = this.phase === "seeking";
  }

  /** Gives up a search. The game goes on by itself. */
  cancel() {
    if (this.phase === "seeking") this.#peer.leave();
  }

  /** @param {number} stamp */
  beforeFrame(stamp) {
    this.#framedAt = performance.now();
    this.#update(stamp);
  }

  /** In place of a frame. Only a match takes steps. */
  advanceUnseen() {
    this.#update(performance.now());
    if (this.isMatch) this.#peer.advanceMatch();
  }

  /** When the run is over. The others then get what they lack, with no further calls. */
  leave() {
    if (this.#hasLeft) return;
    this.#hasLeft = true;
    this.#windDown(() => {
      this.#peer.leave();
      if (!this.isMatch) return;
      this.#listener.played({ recording: this.#game.recording(), report: this.#game.report() });
    });
    this.#listener.updated();
  }

  /** For a page that is closing: says goodbye now, by letting the time for answers seem to pass. */
  hangUp() {
    this.#peer.leave();
    for (let time = this.#updatedAt; this.phase === "leaving"; time += HANGING_UP_STRIDE) {
      this.#peer.updatePeer(time, true);
    }
  }

  /** @param {number} time */
  #update(time) {
    // A frame's stamp is from before the frame, so a beat may have come since.
    this.#updatedAt = Math.max(time, this.#updatedAt);
    this.#peer.updatePeer(this.#updatedAt, document.hidden);
    if (this.phase === "agreed") {
      this.#listener.agreed();
      this.#game.forgetRecording();
      this.#peer.startMatch();
      this.isMatch = true;
      this.#driver.beganMatch();
    }
    this.#listener.updated();
  }

  #beat() {
    const now = performance.now();
    if (now - this.#updatedAt < SHORTEST_UNSEEN_FRAME) return;
    if (this.#hasLeft) {
      this.#windDown(() => this.#update(now));
    } else if (document.hidden || now - this.#framedAt > LONGEST_WAIT_FOR_FRAME) {
      this.#driver.lacksFrame();
    }
  }

  /** @param {() => void} action may fail after a crash, which the page has shown already */
  #windDown(action) {
    try {
      action();
    } catch (error) {
      console.warn("Leaving without a goodbye:", error);
      this.#closeLine();
    }
  }

  /** @param {string} trouble */
  #noteTrouble(trouble) {
    if (trouble !== this.#trouble) this.#listener.troubled(trouble);
    this.#trouble = trouble;
  }

  #closeLine() {
    this.line.close();
    this.#pulse.stop();
    this.#seeksForPage = false;
  }

  /** @type {NonNullable<import("../game.js").Surroundings["network"]>} */
  imports = (bytes) => {
    /** @typedef {number} Block */
    const text = (/** @type {Block} */ block) => decoder.decode(bytes(block));
    /** @type {(words: string, into: Block) => number} */
    const write = (words, into) => encoder.encodeInto(words, bytes(into)).written;
    const { line } = this;
    return {
      /** @type {(room: Block, relay: Block) => void} */
      open: (room, relay) => {
        line.open(this.#options.relay || text(relay), text(room));
        this.#pulse.start();
        this.#noteTrouble("");
      },
      close: () => this.#closeLine(),
      send: (/** @type {Block} */ datagram) => line.send(bytes(datagram)),
      isOpen: () => line.isOpen,
      rank: () => line.rank,
      receive: (/** @type {Block} */ into) => {
        const datagram = line.receive();
        if (datagram) bytes(into).set(datagram);
        return datagram?.length ?? 0;
      },
      room: (/** @type {Block} */ into) => write(line.room, into),
      trouble: (/** @type {Block} */ into) => write(line.trouble, into),
      tellTrouble: (/** @type {Block} */ message) => this.#noteTrouble(text(message)),
    };
  };
}
