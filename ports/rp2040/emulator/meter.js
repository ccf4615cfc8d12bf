// What the frames cost. The first frame after a start draws everything, so it is left out.
import { SYSTEM_HERTZ } from "./chip/clock_tree.js";

/**
 * @typedef {object} Counters Totals since the chip started.
 * @property {number} nanos
 * @property {number} cycles
 * @property {number} codeMisses
 * @property {number} dataMisses
 * @property {number} panelBytes
 */

const rounded = (/** @type {number} */ value, digits = 0) => Number((value || 0).toFixed(digits));

export class Meter {
  frames = 0;
  measuredFrames = 0;
  worstCycles = 0;
  gameMicroseconds = 0;
  longestGap = 0;
  /** @type {Counters} */
  sums = { nanos: 0, cycles: 0, codeMisses: 0, dataMisses: 0, panelBytes: 0 };
  /** @type {{counters: Counters, microseconds: number} | null} */
  previous = null;
  /** The frame that is under way starts the game afresh, as for a match. */
  startsRun = false;

  restart() {
    this.previous = null;
  }

  /**
   * @param {Counters} counters
   * @param {number} microseconds The frame's time on the game's clock.
   */
  endFrame(counters, microseconds) {
    const { previous, sums } = this;
    this.frames++;
    this.previous = { counters, microseconds };
    const isFirst = previous === null || this.startsRun;
    this.startsRun = false;
    if (isFirst) return;
    this.measuredFrames++;
    const gap = microseconds - previous.microseconds;
    this.gameMicroseconds += gap;
    this.longestGap = Math.max(this.longestGap, gap);
    this.worstCycles = Math.max(this.worstCycles, counters.cycles - previous.counters.cycles);
    for (const name of /** @type {(keyof Counters)[]} */ (Object.keys(sums))) {
      sums[name] += counters[name] - previous.counters[name];
    }
  }

  report() {
    const { sums, measuredFrames } = this;
    const mean = (/** @type {number} */ sum) => rounded(sum / measuredFrames);
    return {
      fps: rounded((measuredFrames * 1e6) / this.gameMicroseconds, 2),
      lowest_fps: rounded(this.longestGap && 1e6 / this.longestGap, 1),
      cycles_per_frame: mean(sums.cycles),
      cycles_worst_frame: this.worstCycles,
      cache_misses_per_frame: mean(sums.codeMisses + sums.dataMisses),
      code_misses_per_frame: mean(sums.codeMisses),
      panel_bytes_per_frame: mean(sums.panelBytes),
      idle_share: rounded(1 - sums.cycles / SYSTEM_HERTZ / (sums.nanos / 1e9), 3),
    };
  }
}
