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
 * @property {() => void} finished
 */

export class Player {
  /**
   * The last game that started. It stays after its end, for its recording.
   * @type {Game | undefined}
   */
  game;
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
    document.addEventListener("visibilitychange", () => this.#pause());
    addEventListener("pagehide", () => this.#pause());
    requestAnimationFrame(this.#frame);
  }

  /**
   * If `start` throws, the game before goes on.
   * @param {(game: Game) => void} start
   */
  async play(start) {
    const game = await Game.load(this.#module, {
      warn: this.#listener.warn,
      draw: this.#screen.draw,
      play: (samples) => this.#sound.add(samples),
      saves: (name) => new Saves(name),
    });
    this.#use(({ program }) => program.flushSaves());
    start(game);
    this.game = game;
    this.#running = true;
    this.#time = 0;
    this.#stamp = undefined;
    this.#gamepads = new Gamepads();
    this.#screen.invalidate();
    return game;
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
  #deliver = (event, post) => this.#use((game) => post(game, this.#timeAt(event.timeStamp)));

  /** @param {number} stamp */
  #timeAt(stamp) {
    return this.#time + Math.max(0, stamp - (this.#stamp ?? stamp));
  }

  #frame = (/** @type {number} */ stamp) => {
    requestAnimationFrame(this.#frame);
    if (document.hidden) return;
    this.#use(({ program }) => {
      this.#gamepads.poll(program, this.#time);
      this.#time = this.#timeAt(stamp);
      this.#stamp = stamp;
      this.#screen.fit(program.resize);
      program.frame(this.#time);
      this.#sound.flush();
      if (!program.finished()) return;
      this.#running = false;
      program.flushSaves();
      this.#listener.finished();
    });
  };

  /** @param {(game: Game) => void} action is skipped unless a game runs, and its failure ends that */
  #use(action) {
    if (!this.#running || !this.game) return;
    try {
      action(this.game);
    } catch (error) {
      this.#running = false;
      this.#listener.failed(error);
    }
  }
}
