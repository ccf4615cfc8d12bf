// Replays a recording on a game's WebAssembly, and prints the report as one line of JSON.
import { readFile, rename, writeFile } from "node:fs/promises";
import { parseArgs } from "node:util";

import { Game } from "./page/game.js";

const USAGE = "Usage: node replay.mjs GAME.wasm RECORDING [--panel NAME] [--fps N] [--bus-log FILE]";

/** What the panel received, in the format of a desktop's --bus-log. */
class BusLog {
  /** @type {Uint8Array[]} */
  #frames = [];
  /** @type {Uint8Array[]} */
  #windows = [];

  /** @type {NonNullable<import("./page/game.js").Surroundings["draw"]>} */
  add = (x, y, width, height, pixels) => {
    const place = Buffer.from(Uint16Array.of(x, y, width, height).buffer);
    this.#windows.push(Buffer.concat([place, Buffer.from(pixels)]));
  };

  endFrame() {
    const count = Buffer.from(Uint32Array.of(this.#windows.length).buffer);
    this.#frames.push(Buffer.concat([count, ...this.#windows.splice(0)]));
  }

  /**
   * @param {string} file
   * @param {{width: number, height: number}} panel
   */
  async write(file, { width, height }) {
    const header = [Buffer.from("KBUS"), Buffer.from(Uint16Array.of(width, height).buffer)];
    const unfinished = `${file}.${process.pid}.part`;
    await writeFile(unfinished, [...header, ...this.#frames]);
    await rename(unfinished, file);
  }
}

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { panel: { type: "string" }, fps: { type: "string" }, "bus-log": { type: "string" } },
  });
  const [program, recording] = positionals;
  const fps = Number(values.fps ?? 60);
  if (positionals.length !== 2) throw new Error("two files are needed");
  if (!Number.isInteger(fps) || fps < 1 || fps > 1000) throw new Error("--fps takes 1 to 1000");
  return { program, recording, fps, panel: values.panel ?? "mosaico", log: values["bus-log"] };
}

/** @param {ReturnType<typeof readArguments>} options */
async function replay({ program, recording, fps, panel, log }) {
  const bus = new BusLog();
  const module = await WebAssembly.compile(await readFile(program));
  const game = await Game.load(module, { warn: console.error, draw: log ? bus.add : undefined });
  game.usePanel(panel);
  game.startReplay(await readFile(recording));
  let frame = 0;
  do {
    game.program.frameNumber(frame++, fps);
    bus.endFrame();
  } while (!game.program.finished());
  const report = game.report();
  if (log) await bus.write(log, report);
  return report;
}

/** @param {import("./page/game.js").Report} report */
function asOnDesktop(report) {
  const { game, steps, dropped_steps, frames, state_hash, frame_hash, audio_hash } = report;
  // The first frame is always whole, and is left out.
  const mean = (/** @type {number} */ total) => (frames > 1 ? total / (frames - 1) : 0);
  return {
    ...{ game, steps, dropped_steps, frames, state_hash, frame_hash, audio_hash },
    sent_share: mean(report.sent_pixels) / (report.width * report.height),
    windows_per_frame: mean(report.windows),
    bus_ms_per_frame: mean(report.bus_ns) / 1e6,
  };
}

let options;
try {
  options = readArguments();
  console.log(JSON.stringify(asOnDesktop(await replay(options))));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  if (!options) console.error(USAGE);
  process.exitCode = options ? 1 : 2;
}
