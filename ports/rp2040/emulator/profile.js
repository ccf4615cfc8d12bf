// Where the cycles and the cache misses go, by function and by constant.
import { RAM_BYTES, RAM_START } from "./chip/chip.js";
import { FLASH_START } from "./chip/flash.js";

/** @import { Symbols } from "./symbols.js" */

const FUNCTIONS_SHOWN = 40;
const CONSTANTS_SHOWN = 15;
const NAME_COLUMNS = 110;

export class Profile {
  /** @param {number} programBytes */
  constructor(programBytes) {
    this.programBytes = programBytes;
    // There is a counter for every two bytes of the program, then of RAM, and one for the rest.
    const counters = () => new Float64Array((programBytes + RAM_BYTES) / 2 + 1);
    this.cycles = counters();
    this.codeMisses = counters();
    /** By the instruction that read. */
    this.dataMisses = counters();
    /** By the address that was read. */
    this.missedData = counters();
  }

  /**
   * @param {number} address
   * @param {number} cycles
   */
  addCycles(address, cycles) {
    this.cycles[this.#indexOf(address)] += cycles;
  }

  /**
   * @param {number} instruction
   * @param {number} address
   * @param {boolean} isCode
   */
  addMiss(instruction, address, isCode) {
    if (isCode) {
      this.codeMisses[this.#indexOf(address)]++;
    } else {
      this.dataMisses[this.#indexOf(instruction - 2)]++;
      this.missedData[this.#indexOf(address)]++;
    }
  }

  /**
   * @param {Symbols} symbols
   * @param {number} frames
   */
  tables(symbols, frames) {
    /** @type {(title: string, columns: Record<string, Float64Array>, rows: number) => string[]} */
    const table = (title, columns, rows) => {
      const line = (/** @type {(string | number)[]} */ cells, /** @type {string} */ name) =>
        cells.map((cell) => `${cell}  `.padStart(14)).join("") + name.slice(0, NAME_COLUMNS);
      const mean = (/** @type {number} */ sum) => Math.round(sum / Math.max(frames, 1));
      const sums = this.#sumByName(symbols, Object.values(columns)).slice(0, rows);
      return [
        line(Object.keys(columns), title),
        ...sums.map(([name, values]) => line(values.map(mean), name)),
        "",
      ];
    };
    const { cycles, codeMisses, dataMisses, missedData } = this;
    const costs = { cycles, "code misses": codeMisses, "data misses": dataMisses };
    return [
      ...table("in a frame, by function", costs, FUNCTIONS_SHOWN),
      ...table("in a frame, by what was read", { "data misses": missedData }, CONSTANTS_SHOWN),
    ].join("\n");
  }

  /** @param {number} address */
  #indexOf(address) {
    const inFlash = (address - FLASH_START) >>> 0;
    if (inFlash < this.programBytes) return inFlash >> 1;
    return (this.programBytes + Math.min((address - RAM_START) >>> 0, RAM_BYTES)) >> 1;
  }

  /**
   * @param {Symbols} symbols
   * @param {Float64Array[]} columns The first one decides the order.
   */
  #sumByName(symbols, columns) {
    /** @type {Map<string, number[]>} */
    const sums = new Map();
    for (let index = 0; index < this.cycles.length; index++) {
      if (columns.every((column) => column[index] === 0)) continue;
      const inRam = 2 * index - this.programBytes;
      let name = "(the ROM or the saves)";
      if (inRam < 0) name = symbols.nameAt(FLASH_START + 2 * index);
      else if (inRam < RAM_BYTES) name = `[RAM] ${symbols.nameAt(RAM_START + inRam)}`;
      const before = sums.get(name);
      sums.set(
        name,
        columns.map((column, at) => column[index] + (before?.[at] ?? 0)),
      );
    }
    return [...sums].sort(([, a], [, b]) => b[0] - a[0]);
  }
}
