// Runs a game's UF2 on an emulated board, and prints a report. See docs/emulator.md.
import { existsSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { PNG } from "pngjs";
import { readBoard } from "./board.js";
import { Flash, SAVE_BYTES } from "./chip/flash.js";
import { Failure, UsageFailure } from "./errors.js";
import { checkWritable, readFile, writeFile } from "./files.js";
import { Machine } from "./machine.js";
import { USAGE, parseOptions } from "./options.js";
import { Profile } from "./profile.js";
import { recordingOf } from "./recording.js";
import { Symbols } from "./symbols.js";
import { Terminal } from "./terminal.js";
import { unpackUf2 } from "./uf2.js";

/** @param {ReturnType<typeof parseOptions>} options */
async function emulate(options) {
  const board = readBoard(options.board);
  for (const path of [options.png, options.wav, options.record, options.flash]) {
    if (path) checkWritable(path);
  }
  if (options.check) return 0;

  const program = unpackUf2(readFile(options.uf2), board.flash_bytes - SAVE_BYTES);
  const flash = new Flash(board.flash_bytes, program);
  if (options.flash && existsSync(options.flash)) {
    flash.restoreSaves(readFile(options.flash), options.flash);
  }
  const symbols = options.elf ? Symbols.read(options.elf) : null;
  const profile = options.profile ? new Profile(program.length) : null;
  const terminal = options.serial ? new Terminal(options.serial) : null;
  const log = console.error;
  const machine = new Machine(board, flash, { ...options, log, terminal, profile, symbols });

  // Nobody knows beforehand how long a match will take.
  let isInterrupted = false;
  if (terminal) process.once("SIGINT", () => (isInterrupted = true));

  // What the board had reached is written after a fault too, since it helps to find the cause.
  let failure;
  try {
    while (!machine.isOver && !isInterrupted) {
      machine.runFrame();
      await setImmediate();
    }
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    failure = error.message;
  }
  if (options.flash) writeFile(options.flash, flash.saves);
  terminal?.close();
  if (options.png)
    writeFile(options.png, PNG.sync.write(Object.assign(new PNG(), machine.picture())));
  if (options.wav) writeFile(options.wav, machine.speaker.wav());

  const report = machine.report();
  if (report.game_failed) failure ??= "the game failed, and the panel shows why";
  if (report.unaligned_accesses > 0) failure ??= "an unaligned access would stop a real chip";
  if (failure) console.error(`emulator: ${failure}`);
  if (profile && symbols) console.log(profile.tables(symbols, machine.meter.measuredFrames));
  console.log(JSON.stringify(report));
  if (options.record) writeFile(options.record, recordingOf(machine.serial.sent));
  return failure ? 1 : 0;
}

try {
  const args = process.argv.slice(2);
  if (args.includes("--help")) console.log(USAGE);
  else process.exitCode = await emulate(parseOptions(args));
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(`emulator: ${error.message}`);
  process.exitCode = error instanceof UsageFailure ? 2 : 1;
}
