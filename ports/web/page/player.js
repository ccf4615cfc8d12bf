// Runs one game after another on a canvas: the clock, the frames and what ends them.
import { Game } from "./game.js";
import { Gamepads } from "./gamepads.js";
import { listenToKeys, listenToPointers } from "./input.js";
import { Saves } from "./saves.js";
import { Screen } from "./screen.js";
import { Sound } from "./sound.js";

/**
 * @typedef {object} Listener
 * @property {(message: string) => void} warn
 * @property {(error: unknown) => void} failed
 * @property {(wasMatch: boolean) => void} finished
 */

export class Player {
  /**
   * The last game that started. It stays after its end, for its recording.
   * @type {Game | undefined}
   */
  game;
  /**
   * Only a live run of a game with network play has it.
   * @type {import("./network/online.js").Online | undefined}
   */
  online;
  #running = false;
  /** The game's time at the last frame, in milliseconds. */
  #time = 0;
  /**
   * The browser's time at that frame, unless the game has stood still since.
   * @type {number | undefined}
   */
  #stamp;
  #module;
  #listener;
  #screen;
  #sound = new Sound();
  #gamepads = new Gamepads();

  /**
   * @param {WebAssembly.Module} module
   * @param {HTMLCanvasElement} canvas
   * @param {Listener} listener
   */
  constructor(module, canvas, listener) {
    this.#module = module;
    this.#listener = listener;
    this.#screen = new Screen(canvas);
    listenToKeys(this.#deliver);
    listenToPointers(canvas, this.#deliver);
    for (const gesture of ["keydown", "pointerup"]) {
      addEventListener(gesture, () => this.#sound.wake(this.game?.facts().sample_rate ?? 0));
    }
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#pause();
    });
    addEventListener("pagehide", () => {
      this.#pause();
      this.#use(() => this.online?.hangUp());
    });
    requestAnimationFrame(this.#frame);
  }

  /**
   * If `start` throws, the game before goes on.
   * @param {(game: Game) => void} start
   * @param {import("./network/online.js").Online} [online]
   */
  async play(start, online) {
    const game = await Game.load(this.#module, {
      warn: this.#listener.warn,
      draw: this.#screen.draw,
      play: (samples) => this.#sound.add(samples),
      saves: (name) => new Saves(name),
      network: online?.imports,
    });
    this.#use(({ program }) => program.flushSaves());
    online?.attach(game, { beganMatch: () => this.#beginRun(), lacksFrame: this.#unseenFrame });
    start(game);
    this.#stop();
    this.game = game;
    this.online = online;
    this.#running = true;
    this.#beginRun();
    return game;
  }

  #beginRun() {
    this.#time = 0;
    this.#stamp = undefined;
    this.#gamepads = new Gamepads();
    this.#screen.invalidate();
    this.#sound.discard();
  }

  #stop() {
    this.#running = false;
    this.online?.leave();
  }

  /** A hidden tab may never come back, and misses the release of any key that is held. */
  #pause() {
    this.#stamp = undefined;
    this.#use(({ program }) => {
      program.flushSaves();
      program.blur(this.#time);
    });
  }

  /** @type {import("./input.js").Deliver} */
  #deliver = (event, post) => {
    if (!this.online?.holdsGame) this.#use((game) => post(game, this.#timeAt(event.timeStamp)));
  };

  /** @param {number} stamp */
  #timeAt(stamp) {
    return this.#time + Math.max(0, stamp - (this.#stamp ?? stamp));
  }

  #frame = (/** @type {number} */ stamp) => {
    requestAnimationFrame(this.#frame);
    if (document.hidden) return;
    this.#use(({ program }) => {
      if (this.online?.holdsGame) this.#stamp = undefined;
      else this.#gamepads.poll(program, this.#time);
      this.online?.beforeFrame(stamp);
      this.#time = this.#timeAt(stamp);
      this.#stamp = stamp;
      this.#screen.fit(program.resize);
      program.frame(this.#time);
      this.#sound.flush();
      this.#endIfFinished(program);
    });
  };

  /** Other players cannot wait until the browser gives this page a frame again. */
  #unseenFrame = () => {
    this.#use(({ program }) => {
      this.online?.advanceUnseen();
      if (document.hidden) this.#sound.discard();
      else this.#sound.flush();
      this.#endIfFinished(program);
    });
  };

  /** @param {import("./game.js").Program} program */
  #endIfFinished(program) {
    if (!program.finished()) return;
    this.#stop();
    program.flushSaves();
    this.#listener.finished(this.online?.isMatch ?? false);
  }

  /** @param {(game: Game) => void} action is skipped unless a game runs, and its failure ends that */
  #use(action) {
    if (!this.#running || !this.game) return;
    try {
      action(this.game);
    } catch (error) {
      this.#stop();
      this.#listener.failed(error);
    }
  }
}
