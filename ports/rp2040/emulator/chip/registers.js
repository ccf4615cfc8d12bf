// The base of the peripherals that replace those of rp2040js.

/** A block of registers that hold what was written, unless a subclass says otherwise. */
export class Registers {
  values = new Uint32Array(1024);

  /** @param {number} offset */
  readUint32(offset) {
    return this.values[(offset & 0xfff) >> 2];
  }

  /**
   * @param {number} offset
   * @param {number} value
   */
  writeUint32(offset, value) {
    this.values[offset >> 2] = value;
  }

  /**
   * @param {number} offset
   * @param {number} value
   * @param {number} alias Each register has four addresses: to write, toggle, set and clear bits.
   */
  writeUint32Atomic(offset, value, alias) {
    const old = this.values[offset >> 2];
    if (alias === 1) value ^= old;
    if (alias === 2) value |= old;
    if (alias === 3) value = old & ~value;
    this.writeUint32(offset, value >>> 0);
  }
}
