// The names of the functions and constants in an ELF file.
import { execFileSync } from "node:child_process";
import { Failure, messageOf } from "./errors.js";

export class Symbols {
  /** @param {string} listing From `nm`, with sizes and sorted by address. */
  constructor(listing) {
    this.all = [...listing.matchAll(/^([0-9a-f]{8}) (?:([0-9a-f]{8}) )?[^aAN] (.+)$/gm)]
      .map(([, start, size, name]) => ({ start: parseInt(start, 16), size, name }))
      // Of two names for one address, the one with a size comes last, and so is found.
      .sort((a, b) => a.start - b.start || Number(Boolean(a.size)) - Number(Boolean(b.size)));
  }

  /** @param {string} path */
  static read(path) {
    try {
      const flags = ["--demangle", "--print-size", "--numeric-sort", "--defined-only", "--", path];
      return new Symbols(
        execFileSync("arm-none-eabi-nm", flags, { maxBuffer: 1 << 28 }).toString(),
      );
    } catch (error) {
      throw new Failure(`cannot list the symbols of ${path}: ${messageOf(error)}`);
    }
  }

  /** @param {number} address */
  nameAt(address) {
    let [low, high] = [0, this.all.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.all[middle].start <= address) low = middle + 1;
      else high = middle;
    }
    const symbol = this.all[low - 1];
    const inside = symbol && (!symbol.size || address < symbol.start + parseInt(symbol.size, 16));
    return inside ? symbol.name : "(no name)";
  }
}
