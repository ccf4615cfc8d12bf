// Checks the clocks that the firmware has set up. rp2040js would run without them.
import { Fault } from "../errors.js";

/** @import { Chip } from "./chip.js" */

export const SYSTEM_HERTZ = 125e6;
const XOSC = 0x40024;
const XOSC_STATUS = 0x4;
const PLL_PWR = 0x4;
const PLL_POWERED_DOWN = 0b101001;

/** @param {Chip} chip */
export function checkClocks(chip) {
  const { clocks, pllSys } = chip;
  const vcoHertz = (chip.xoscFreq / pllSys.refdiv) * pllSys.fbdiv;
  /** @type {[boolean, string][]} */
  const needs = [
    [chip.peripherals[XOSC].readUint32(XOSC_STATUS) >>> 31 === 1, "the crystal is not running"],
    [(pllSys.readUint32(PLL_PWR) & PLL_POWERED_DOWN) === 0, "PLL_SYS is powered down"],
    [vcoHertz >= 750e6 && vcoHertz <= 1600e6, `PLL_SYS oscillates at ${vcoHertz / 1e6} MHz`],
    [clocks.sysFreq === SYSTEM_HERTZ, `clk_sys is ${clocks.sysFreq / 1e6} MHz, not 125`],
    [clocks.periFreq === SYSTEM_HERTZ, `clk_peri is ${clocks.periFreq / 1e6} MHz, not 125`],
    [clocks.refFreq === chip.watchdog.tickCycles * 1e6, "the timer does not count microseconds"],
  ];
  const unmet = needs.find(([met]) => !met);
  if (unmet) throw new Fault(`the clocks are not set up: ${unmet[1]}`);
}
