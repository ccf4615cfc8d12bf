// A whole board running its firmware. The firmware says how far it has come through the
// watchdog's scratch registers.
import { Chip, RAM_BYTES, RAM_START } from "./chip/chip.js";
import { checkClocks } from "./chip/clock_tree.js";
import { Buttons } from "./devices/buttons.js";
import { Keyboard, codeOf } from "./devices/keyboard.js";
import { Panel } from "./devices/panel.js";
import { PanelWiring } from "./devices/panel_wiring.js";
import { SerialLine } from "./devices/serial_line.js";
import { Speaker } from "./devices/speaker.js";
import { Fault, hex } from "./errors.js";
import { Meter } from "./meter.js";

/** @import { Board } from "./board.js" */
/** @import { Flash } from "./chip/flash.js" */
/** @import { Profile } from "./profile.js" */
/** @import { Symbols } from "./symbols.js" */
/** @import { Terminal } from "./terminal.js" */

/**
 * @typedef {object} Setup
 * @property {number} seconds
 * @property {bigint} seed
 * @property {number} missCycles
 * @property {(line: string) => void} log
 * @property {Terminal | null} terminal
 * @property {Profile | null} profile
 * @property {Symbols | null} symbols
 */

// What each scratch register is given.
const GAME_BEGINS = 0; // The timer's microseconds at the game's time 0.
const STEPS = 1;
const FRAME_ENDS = 2; // The frame's microseconds on the game's clock, or GAME_FAILED.
const LOG_LINE = 3; // The address of a text.
const GAME_FAILED = 0xffffffff;

const LONGEST_FRAME_SECONDS = 3;
const PSM_WDSEL = 0x40010008;
const RESETS_CORE_0 = 1 << 15;

export class Machine {
  meter = new Meter();
  speaker = new Speaker();
  steps = 0;
  restarts = 0;
  /** The time of the last frame, and the time at which the game last started, in the whole run. */
  microseconds = 0;
  startedAt = 0;
  /** The timer's microseconds at the game's time 0. */
  timerAtZero = 0;
  earlierUnaligned = 0;
  gameFailed = false;
  isOver = false;
  restartWanted = false;
  /** @type {Set<string>} */
  warnings = new Set();

  /**
   * @param {Board} board
   * @param {Flash} flash
   * @param {Setup} setup
   */
  constructor(board, flash, setup) {
    this.board = board;
    this.flash = flash;
    this.setup = setup;
    this.presses = board.presses ?? [];
    for (const { key } of this.presses) if (key) codeOf(key);
    this.serial = new SerialLine(setup.terminal);
    this.parts = this.#powerOn();
  }

  /** Runs to the end of a frame, or of the run. Throws a Fault if the firmware misbehaves. */
  runFrame() {
    try {
      for (this.parts.chip.run(); this.restartWanted; this.parts.chip.run()) this.#restart();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const { core, time } = this.parts.chip;
      const name = this.setup.symbols ? ` in ${this.setup.symbols.nameAt(core.PC)}` : "";
      const when = `${(time.nanos / 1e9).toFixed(6)} s after the chip started`;
      throw new Fault(`${error.message} (near ${hex(core.PC)}${name}, ${when})`);
    }
  }

  picture() {
    return this.parts.wiring.panel.picture(this.parts.wiring.lit);
  }

  report() {
    const { chip } = this.parts;
    const stackTop = chip.flashWords[64] >>> 0;
    return {
      board: this.board.name,
      frames: this.meter.frames,
      steps: this.steps,
      seconds: this.microseconds / 1e6,
      ...this.meter.report(),
      miss_cycles: chip.missCycles,
      loader_miss_cycles: chip.ssi.lineCycles,
      unaligned_accesses: this.earlierUnaligned + chip.unalignedAccesses,
      flash_bytes: this.flash.programBytes,
      stack_bytes: Math.max(0, stackTop - chip.lowestStack),
      panel_colors: new Set(new Uint32Array(this.picture().data.buffer)).size,
      panel_scrolls: this.parts.wiring.panel.scrolls,
      ...this.speaker.report(),
      flash_erases: this.flash.erases,
      flash_programs: this.flash.programs,
      serial_bytes: this.serial.sent.length,
      restarts: this.restarts,
      game_failed: this.gameFailed,
    };
  }

  #powerOn() {
    const { board, setup } = this;
    const warn = (/** @type {string} */ text) => {
      if (!this.warnings.has(text)) setup.log(`emulator: warning: ${text}`);
      this.warnings.add(text);
    };
    const chip = new Chip(this.flash, { seed: setup.seed, missCycles: setup.missCycles, warn });
    const keyboard = new Keyboard(chip.time);
    if (board.keyboard.kind === "picocalc") keyboard.connect(chip, board.keyboard);
    this.speaker.connect(chip, board.sound);
    this.serial.connect(chip, board.serial);
    chip.watchdog.onScratch = (index, value) => this.#hear(index, value);
    chip.watchdog.onTrigger = () => {
      if (!(chip.readUint32(PSM_WDSEL) & RESETS_CORE_0)) {
        throw new Fault("the watchdog fired, but PSM's WDSEL does not let it reset the core");
      }
      this.restartWanted = true;
      chip.stop();
    };
    const patience = chip.time.createAlarm(() => {
      throw new Fault(`the firmware has made no frame for ${LONGEST_FRAME_SECONDS} s`);
    });
    patience.schedule(LONGEST_FRAME_SECONDS * 1e9);
    chip.rom.boot();
    const wiring = new PanelWiring(chip, board.panel, new Panel(board.panel));
    return { chip, keyboard, wiring, patience, buttons: new Buttons(chip, board.buttons) };
  }

  /**
   * A follower on the serial line restarts the game to see all of it, so the run begins again.
   * After any other restart the run's time goes on, or a script that quits would never end.
   */
  #restart() {
    const { chip } = this.parts;
    if (this.meter.previous === null && !this.gameFailed && !this.serial.restartAsked) {
      throw new Fault("the firmware restarted before its first frame");
    }
    const ranFor = Math.floor(chip.time.nanos / 1000) - this.timerAtZero;
    this.startedAt = this.microseconds = this.serial.restartAsked ? 0 : this.startedAt + ranFor;
    this.earlierUnaligned += chip.unalignedAccesses;
    this.restarts++;
    this.steps = this.timerAtZero = 0;
    this.restartWanted = this.gameFailed = false;
    this.meter.restart();
    this.parts = this.#powerOn();
  }

  /**
   * @param {number} register
   * @param {number} value
   */
  #hear(register, value) {
    if (register === GAME_BEGINS) this.#beginGame(value);
    if (register === STEPS) {
      this.meter.startsRun = value === 0 && this.steps > 0;
      this.steps = value;
    }
    if (register === FRAME_ENDS) this.parts.chip.stop();
    if (register === FRAME_ENDS && value === GAME_FAILED) this.#failGame();
    if (register === FRAME_ENDS && value !== GAME_FAILED) this.#endFrame(value);
    if (register === LOG_LINE) {
      const rest = this.parts.chip.ram(value, Math.max(1, RAM_START + RAM_BYTES - value));
      this.setup.log(Buffer.from(rest.subarray(0, rest.indexOf(0))).toString());
    }
  }

  /** @param {number} timer */
  #beginGame(timer) {
    const { chip, buttons, keyboard } = this.parts;
    checkClocks(chip);
    this.timerAtZero = timer;
    for (const { microseconds, pin, key, down } of this.presses) {
      if (microseconds < this.startedAt) continue;
      this.#at(microseconds, () => {
        if (key !== undefined) keyboard.set(key, down);
        if (pin === undefined) return;
        buttons.checkPins();
        buttons.set(pin, down);
      });
    }
  }

  /**
   * @param {number} microseconds In the whole run.
   * @param {() => void} act
   */
  #at(microseconds, act) {
    const { time } = this.parts.chip;
    const nanos = 1000 * (this.timerAtZero + microseconds - this.startedAt);
    time.createAlarm(act).schedule(Math.max(0, nanos - time.nanos));
  }

  /** @param {number} microseconds */
  #endFrame(microseconds) {
    const { chip, wiring, patience, buttons } = this.parts;
    if (wiring.busy) throw new Fault("a frame ended while bytes were on their way to the panel");
    if (this.meter.previous === null) buttons.checkPins();
    const { awakeCycles: cycles, codeMisses, dataMisses, time } = chip;
    const counters = {
      nanos: time.nanos,
      cycles,
      codeMisses,
      dataMisses,
      panelBytes: wiring.bytes,
    };
    // The register holds 32 bits, which wrap after 71 minutes.
    const before = this.meter.previous?.microseconds ?? 0;
    const gameTime = before + ((microseconds - before) >>> 0);
    if (this.meter.previous !== null && gameTime === before) {
      throw new Fault("two frames have the same time, so the run would never end");
    }
    this.meter.endFrame(counters, gameTime);
    this.microseconds = this.startedAt + gameTime;
    chip.profile = this.setup.profile;
    patience.schedule(LONGEST_FRAME_SECONDS * 1e9);
    this.isOver = this.microseconds >= Math.floor(this.setup.seconds * 1e6 + 1e-3);
  }

  /** With a serial port the run goes on, so that the other end can hear of it or restart it. */
  #failGame() {
    const { chip, patience } = this.parts;
    if (this.gameFailed) return;
    this.gameFailed = true;
    patience.cancel();
    this.isOver = this.setup.terminal === null;
    this.#at(this.setup.seconds * 1e6, () => {
      this.isOver = true;
      chip.stop();
    });
  }
}
