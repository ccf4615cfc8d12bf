// Peripherals start in reset, and do nothing until the firmware lets them out.
import { Fault } from "../errors.js";
import { Registers } from "./registers.js";

const RESET = 0x0;
const RESET_DONE = 0x8;
const ALL = 0x1ffffff;
/** The boot ROM has let out the pins of the flash. */
const FLASH_PINS = (1 << 6) | (1 << 9);
/** The SPIs and UARTs stay in reset until clk_peri runs. */
const ON_PERIPHERAL_CLOCK = (3 << 16) | (3 << 22);

/** @type {Map<number, [string, number]>} A name and a bit, by the top 20 bits of the address. */
const BLOCKS = new Map([
  [0x40014, ["IO_BANK0", 5]],
  [0x4001c, ["PADS_BANK0", 8]],
  [0x40028, ["PLL_SYS", 12]],
  [0x40030, ["BUSCTRL", 1]],
  [0x40034, ["UART0", 22]],
  [0x40038, ["UART1", 23]],
  [0x4003c, ["SPI0", 16]],
  [0x40040, ["SPI1", 17]],
  [0x40044, ["I2C0", 3]],
  [0x40048, ["I2C1", 4]],
  [0x40050, ["PWM", 14]],
  [0x40054, ["TIMER", 21]],
  [0x50000, ["DMA", 2]],
]);

export class Resets extends Registers {
  /** @param {() => boolean} peripheralClockRuns */
  constructor(peripheralClockRuns) {
    super();
    this.peripheralClockRuns = peripheralClockRuns;
    this.values[RESET] = ALL & ~FLASH_PINS;
  }

  /** @param {number} offset */
  readUint32(offset) {
    if (offset !== RESET_DONE) return super.readUint32(offset);
    return ALL & ~this.values[RESET] & ~(this.peripheralClockRuns() ? 0 : ON_PERIPHERAL_CLOCK);
  }

  /** @param {number} address That the firmware reads or writes. */
  checkAwake(address) {
    const block = BLOCKS.get((address >>> 14) << 2);
    if (block && this.values[RESET] & (1 << block[1])) {
      throw new Fault(`${block[0]} was used while it was held in reset`);
    }
  }
}
