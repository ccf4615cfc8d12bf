/** Phones refuse a larger canvas. */
const LONGEST_SIDE = 4096;

/** A canvas with one pixel for each of the screen's, so that the browser never scales it. */
export class Screen {
  #canvas;
  #context;
  /** @type {[number, number] | undefined} */
  #wanted;
  #stale = true;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("this browser cannot draw on a canvas");
    this.#canvas = canvas;
    this.#context = context;
    canvas.addEventListener("contextrestored", () => this.invalidate());

    const observer = new ResizeObserver(([{ devicePixelContentBoxSize }]) => {
      const exact = devicePixelContentBoxSize?.[0];
      this.#wanted = exact && [exact.inlineSize, exact.blockSize];
    });
    try {
      observer.observe(canvas, { box: "device-pixel-content-box" });
    } catch {
      // Safari cannot tell, and the estimate in `#size` has to do.
    }
  }

  invalidate() {
    this.#stale = true;
  }

  /**
   * Before a frame: calls `resize` if the game must draw everything again.
   * @param {(width: number, height: number) => void} resize
   */
  fit(resize) {
    const canvas = this.#canvas;
    const [width, height] = this.#size();
    if (!this.#stale && width === canvas.width && height === canvas.height) return;
    this.#stale = false;
    [canvas.width, canvas.height] = [width, height];
    resize(width, height);
  }

  /** @type {NonNullable<import("./game.js").Surroundings["draw"]>} */
  draw = (x, y, width, height, rgba) => {
    this.#context.putImageData(new ImageData(rgba, width, height), x, y);
  };

  #size() {
    const box = this.#canvas.getBoundingClientRect();
    const estimate = [box.width * devicePixelRatio, box.height * devicePixelRatio];
    // The exact size lags a frame behind a change, and ignores a density that is only emulated.
    const exact = this.#wanted;
    const size = exact?.every((side, i) => Math.abs(side - estimate[i]) <= 1) ? exact : estimate;
    const scale = Math.min(1, LONGEST_SIDE / Math.max(...size));
    return size.map((side) => Math.max(1, Math.round(side * scale)));
  }
}
