// Buttons that connect a pin to ground while they are pressed.
import { Fault } from "../errors.js";

/** @import { Board } from "../board.js" */
/** @import { Chip } from "../chip/chip.js" */

export class Buttons {
  /**
   * @param {Chip} chip
   * @param {Board["buttons"]} buttons
   */
  constructor(chip, buttons) {
    this.chip = chip;
    this.buttons = buttons;
    for (const { pin } of buttons) chip.gpio[pin].setInputValue(true);
  }

  /** Without a pull-up, a real button's pin would float or read as pressed. */
  checkPins() {
    for (const { label, pin } of this.buttons) {
      const { pullupEnabled, pulldownEnabled, inputEnable, outputEnable } = this.chip.gpio[pin];
      if (!pullupEnabled || pulldownEnabled || !inputEnable || outputEnable) {
        throw new Fault(`pin ${pin}, of button ${label}, is not an input with a pull-up`);
      }
    }
  }

  /**
   * @param {number} pin
   * @param {boolean} down
   */
  set(pin, down) {
    const gpio = this.chip.gpio[pin];
    // rp2040js would report an edge even if the level stayed the same.
    if (gpio.inputValue === down) gpio.setInputValue(!down);
  }
}
