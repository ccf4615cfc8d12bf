// What the chip's pins are connected to inside it, and the levels that they drive.
import { GPIOPinState } from "rp2040js";
import { Fault } from "../errors.js";

/** @import { Chip } from "./chip.js" */

export const FUNCTIONS = { SPI: 1, UART: 2, I2C: 3, PWM: 4 };

/**
 * @param {Chip} chip
 * @param {number | null} pin
 * @param {keyof typeof FUNCTIONS} name
 */
export const hasFunction = (chip, pin, name) =>
  pin !== null && chip.gpio[pin].functionSelect === FUNCTIONS[name];

/**
 * @param {Chip} chip
 * @param {number | null} pin
 * @param {keyof typeof FUNCTIONS} name
 */
export function checkFunction(chip, pin, name) {
  if (!hasFunction(chip, pin, name)) throw new Fault(`pin ${pin} is not given to the ${name}`);
}

/**
 * @param {Chip} chip
 * @param {number} pin
 * @returns {boolean | null} Whether it is driven high, or null if it is not driven.
 */
export function levelOf(chip, pin) {
  const { value } = chip.gpio[pin];
  return value === GPIOPinState.High ? true : value === GPIOPinState.Low ? false : null;
}
