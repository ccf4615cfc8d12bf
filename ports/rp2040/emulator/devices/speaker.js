// A speaker on a PWM pin. Each new duty cycle is one sample.
import { hasFunction, levelOf } from "../chip/pins.js";
import { sliceOf } from "../chip/pwm.js";

/** @import { Board } from "../board.js" */
/** @import { Chip } from "../chip/chip.js" */

const FULL_SCALE = 32767;
const USUAL_RATE = 22050;

export class Speaker {
  /** @type {number[]} */
  samples = [];
  /** @type {number[]} The nanoseconds from each sample to the next. */
  intervals = [];

  /**
   * @param {Chip} chip
   * @param {Board["sound"]} wires
   */
  connect(chip, { kind, pin, enable }) {
    if (kind !== "pwm" || pin === null) return;
    let last = NaN;
    chip.slices.onLevel = (slice) => {
      const duty = chip.slices.duty(pin);
      if (slice !== sliceOf(pin) || duty === null || !hasFunction(chip, pin, "PWM")) return;
      const amplified = enable === null || levelOf(chip, enable);
      this.samples.push(amplified ? Math.round((2 * duty - 1) * FULL_SCALE) : 0);
      if (!Number.isNaN(last)) this.intervals.push(chip.time.nanos - last);
      last = chip.time.nanos;
    };
  }

  /** The middle one of the intervals, which a few late samples do not move. */
  get #period() {
    return Float64Array.from(this.intervals).sort()[this.intervals.length >> 1] || 1e9 / USUAL_RATE;
  }

  report() {
    const late = 2 * this.#period;
    // Only the upper half counts, since a pin that rests low is silent too.
    const peak = this.samples.reduce((most, sample) => Math.max(most, sample), 0);
    return {
      sound_samples: this.samples.length,
      sound_peak: Number((peak / FULL_SCALE).toFixed(3)),
      sound_gaps: this.intervals.filter((interval) => interval > late).length,
    };
  }

  /** The samples as a WAV file: mono, in 16 bits. */
  wav() {
    const rate = Math.round(1e9 / this.#period);
    const data = Buffer.from(Int16Array.from(this.samples).buffer);
    const header = Buffer.alloc(44);
    header.write("RIFF");
    header.writeUInt32LE(header.length - 8 + data.length, 4);
    header.write("WAVEfmt ", 8);
    header.writeUInt32LE(16, 16); // The length of the format, which follows.
    header.writeUInt16LE(1, 20); // PCM.
    header.writeUInt16LE(1, 22); // Channels.
    header.writeUInt32LE(rate, 24);
    header.writeUInt32LE(2 * rate, 28); // Bytes a second.
    header.writeUInt16LE(2, 32); // Bytes a sample.
    header.writeUInt16LE(16, 34); // Bits a sample.
    header.write("data", 36);
    header.writeUInt32LE(data.length, 40);
    return Buffer.concat([header, data]);
  }
}
