// node replay.mjs GAME.wasm RECORDING
//
// Replays a recording at 60 fps on the Mosaico's panel, and prints the report as one line of JSON.
import { readFile } from "node:fs/promises";

import { Game } from "./page/game.js";

const FPS = 60;

/**
 * @param {string} programFile
 * @param {string} recordingFile
 */
async function replay(programFile, recordingFile) {
  const module = await WebAssembly.compile(await readFile(programFile));
  const game = await Game.load(module, { warn: console.error });
  game.program.useMosaico();
  game.startReplay(await readFile(recordingFile));
  let frame = 0;
  do game.program.frameNumber(frame++, FPS);
  while (!game.program.finished());
  return game.report();
}

/** @param {import("./page/game.js").Report} report */
function asOnDesktop(report) {
  const { game, steps, dropped_steps, frames, state_hash, frame_hash, audio_hash } = report;
  // The first frame is always whole, and is left out.
  const mean = (/** @type {number} */ total) => (frames > 1 ? total / (frames - 1) : 0);
  return {
    ...{ game, steps, dropped_steps, frames, state_hash, frame_hash, audio_hash },
    sent_share: mean(report.sent_pixels) / report.panel_pixels,
    windows_per_frame: mean(report.windows),
    bus_ms_per_frame: mean(report.bus_ns) / 1e6,
  };
}

const files = process.argv.slice(2);
if (files.length !== 2) {
  console.error("Usage: node replay.mjs GAME.wasm RECORDING");
  process.exit(2);
}
try {
  console.log(JSON.stringify(asOnDesktop(await replay(files[0], files[1]))));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
