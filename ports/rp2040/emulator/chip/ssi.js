// The serial interface to the flash. Code and constants can be read in place ("XIP") only while
// it is set up for that, which is the job of the second-stage loader.
import { Registers } from "./registers.js";

const CTRLR0 = 0x00;
const CTRLR1 = 0x04;
const SSIENR = 0x08;
const BAUDR = 0x14;
const SR = 0x28;
const DR0 = 0x60;
const SPI_CTRLR0 = 0xf4;

const FIFOS_READY = 0b1110;
const EEPROM_READ = 3;
/** As either status register of the flash, this says that it is idle and that quad reads are on. */
const FLASH_STATUS = 0x02;

export class Ssi extends Registers {
  /** @param {(readable: boolean) => void} changed */
  constructor(changed) {
    super();
    this.changed = changed;
  }

  /** Leaves it as the boot ROM does: enabled, for plain commands. */
  leaveXip() {
    this.values.fill(0);
    this.values[SSIENR >> 2] = 1;
    this.changed(false);
  }

  /** @param {number} offset */
  readUint32(offset) {
    if (offset === SR) return FIFOS_READY;
    return offset === DR0 ? FLASH_STATUS : super.readUint32(offset);
  }

  /**
   * @param {number} offset
   * @param {number} value
   */
  writeUint32(offset, value) {
    const isSetting = [CTRLR0, CTRLR1, BAUDR, SPI_CTRLR0].includes(offset);
    // The hardware ignores settings while it is enabled.
    if (isSetting && this.readUint32(SSIENR) & 1) return;
    super.writeUint32(offset, value);
    if (offset === SSIENR) this.changed((value & 1) === 1 && this.#readsWords());
  }

  #readsWords() {
    const control = this.readUint32(CTRLR0);
    const frameBits = ((control >> 16) & 31) + 1;
    const addressBits = 4 * ((this.readUint32(SPI_CTRLR0) >> 2) & 15);
    return (
      ((control >> 8) & 3) === EEPROM_READ &&
      frameBits === 32 &&
      addressBits >= 24 &&
      this.readUint32(CTRLR1) === 0 &&
      this.readUint32(BAUDR) >= 2
    );
  }

  /** The cycles that one read of a cache line spends on the wires, as the interface is set up. */
  get lineCycles() {
    const format = this.readUint32(SPI_CTRLR0);
    const lanes = 1 << ((this.readUint32(CTRLR0) >> 21) & 3);
    const wideParts = format & 3;
    const command = [0, 4, 8, 16][(format >> 8) & 3] / (wideParts === 2 ? lanes : 1);
    const address = (4 * ((format >> 2) & 15)) / (wideParts === 0 ? 1 : lanes);
    const wait = (format >> 11) & 31;
    return (command + address + wait + 64 / lanes) * (this.readUint32(BAUDR) & ~1);
  }
}
