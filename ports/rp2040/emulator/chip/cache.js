// The cache in front of the flash: 16 KB in lines of 8 bytes, with two ways to a set.

const SETS = 1024;

export class Cache {
  /** Two line numbers for each set. The one that was used last comes first. */
  lines = new Int32Array(2 * SETS).fill(-1);

  /**
   * Says whether the byte was in the cache. It is there afterwards.
   * @param {number} offset From the start of the flash.
   */
  hits(offset) {
    const { lines } = this;
    const line = offset >> 3;
    const set = (line & (SETS - 1)) << 1;
    const newer = lines[set];
    if (newer === line) return true;
    const older = lines[set + 1];
    lines[set] = line;
    lines[set + 1] = newer;
    return older === line;
  }

  flush() {
    this.lines.fill(-1);
  }
}
