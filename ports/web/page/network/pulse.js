const INTERVAL_MS = 16;

/** A timer for a hidden tab. There the page's own fire once a second or less, but a worker's go on. */
export class Pulse {
  #beat;
  /** @type {Worker | undefined} */
  #worker;
  /**
   * For a page that may not start workers.
   * @type {ReturnType<typeof setInterval> | undefined}
   */
  #spare;

  /** @param {() => void} beat */
  constructor(beat) {
    this.#beat = beat;
  }

  start() {
    if (this.#spare !== undefined) return;
    this.#spare = setInterval(this.#beat, INTERVAL_MS);
    try {
      this.#worker = new Worker(new URL("pulse-worker.js", import.meta.url));
      this.#worker.onmessage = this.#beat;
      this.#worker.postMessage(INTERVAL_MS);
    } catch (error) {
      console.warn("A hidden tab will be slow:", error);
    }
  }

  stop() {
    clearInterval(this.#spare);
    this.#worker?.terminate();
    this.#spare = this.#worker = undefined;
  }
}
