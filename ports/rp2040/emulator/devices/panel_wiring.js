// The wires between the chip and the panel: an SPI, and the pins for select, data or command,
// reset and the backlight.
import { checkFunction, hasFunction, levelOf } from "../chip/pins.js";
import { Fault } from "../errors.js";

/** @import { PanelWires } from "../board.js" */
/** @import { Chip } from "../chip/chip.js" */
/** @import { Panel } from "./panel.js" */

const CR0 = 0x00;
const SR = 0x0c;
const DMACR = 0x24;
const BUSY = 1 << 4;
const TX_DMA = 1 << 1;
const SPI0_TX_REQUEST = 16;
const SHORTEST_RESET_NANOS = 10e3;

export class PanelWiring {
  bytes = 0;
  byte = 0;
  /** @type {boolean | null} The levels of the pins, which are null while nothing drives them. */
  dc = null;
  /** @type {boolean | null} */
  cs = null;
  /** @type {boolean | null} */
  resetLevel = null;
  resetSince = 0;
  byteNanos = 0;
  gapNanos = 0;
  /** When the SPI can begin another byte. */
  freeAt = 0;

  /**
   * @param {Chip} chip
   * @param {PanelWires} wires
   * @param {Panel} panel
   */
  constructor(chip, wires, panel) {
    this.chip = chip;
    this.wires = wires;
    this.panel = panel;
    this.index = (wires.sck >> 3) & 1;
    this.spi = chip.spi[this.index];
    this.byteEnd = chip.time.createAlarm(() => this.#endByte());
    this.spi.onTransmit = (byte) => this.#beginByte(byte);
    this.#watch(wires.dc, (level) => (this.dc = level));
    this.#watch(wires.cs, (level) => (this.cs = level));
    this.#watch(wires.reset, (level) => this.#setReset(level));
  }

  get busy() {
    return (this.spi.readUint32(SR) & BUSY) !== 0;
  }

  get lit() {
    const { chip } = this;
    const pin = this.wires.backlight;
    if (pin === null) return true;
    return Boolean(hasFunction(chip, pin, "PWM") ? chip.slices.duty(pin) : levelOf(chip, pin));
  }

  /**
   * @param {number | null} pin
   * @param {(level: boolean | null) => void} changed
   */
  #watch(pin, changed) {
    if (pin !== null) this.chip.gpio[pin].addListener(() => changed(levelOf(this.chip, pin)));
  }

  /** @param {boolean | null} level */
  #setReset(level) {
    const { nanos } = this.chip.time;
    if (level === false) this.resetSince = nanos;
    // The controller takes a shorter pulse for noise.
    const wasHeld = this.resetLevel === false && nanos - this.resetSince >= SHORTEST_RESET_NANOS;
    if (level === true && wasHeld) this.panel.reset(nanos);
    this.resetLevel = level;
  }

  /** @param {number} byte */
  #beginByte(byte) {
    const { nanos } = this.chip.time;
    // The settings are checked at the start of each burst of bytes.
    if (nanos > this.freeAt) this.#checkSettings();
    this.byte = byte;
    const wait = Math.max(0, this.freeAt - nanos) + this.byteNanos;
    this.freeAt = nanos + wait + this.gapNanos;
    this.byteEnd.schedule(wait);
  }

  #endByte() {
    const { wires, panel } = this;
    if (wires.cs !== null && this.cs !== false && !hasFunction(this.chip, wires.cs, "SPI")) {
      throw new Fault("a byte for the panel ended while its CS pin was not low");
    }
    if (wires.reset !== null && this.resetLevel !== true) {
      throw new Fault("a byte for the panel ended while its reset pin was not high");
    }
    if (this.dc === null) throw new Fault("a byte for the panel ended with its DC pin not driven");
    if (this.dc) panel.takeData(this.byte);
    else panel.takeCommand(this.byte, this.chip.time.nanos);
    this.bytes++;
    this.spi.completeTransmit(0);
  }

  #checkSettings() {
    const { chip, spi, wires } = this;
    checkFunction(chip, wires.sck, "SPI");
    checkFunction(chip, wires.mosi, "SPI");
    const hertz = spi.clockFrequency;
    if (!spi.enabled || spi.dataBits !== 8 || hertz === 0) {
      throw new Fault("the panel's SPI is not enabled with a clock and frames of 8 bits");
    }
    if (hertz > wires.hertz) {
      throw new Fault(`the panel takes up to ${wires.hertz} Hz, but its SPI runs at ${hertz}`);
    }
    // The `spiMode` of rp2040js swaps modes 2 and 3.
    const polarity = (spi.readUint32(CR0) >> 6) & 1;
    const phase = (spi.readUint32(CR0) >> 7) & 1;
    const mode = 2 * polarity + phase;
    if (mode !== wires.spi_mode) {
      throw new Fault(`the panel needs SPI mode ${wires.spi_mode}, not ${mode}`);
    }
    const request = SPI0_TX_REQUEST + 2 * this.index;
    const fed = chip.dma.channels.some((channel) => channel.active && channel.treq === request);
    if (fed && !(spi.readUint32(DMACR) & TX_DMA)) {
      throw new Fault("DMA feeds the panel's SPI, which has not been told to ask for it");
    }
    this.byteNanos = 8e9 / hertz;
    // In phase 0 the SPI stops between bytes, to pulse its own select line.
    this.gapNanos = phase === 0 ? 1.5e9 / hertz : 0;
  }
}
