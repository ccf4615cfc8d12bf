// Replays a recording on a game's WebAssembly, and prints the report as one line of JSON.
import { createReadStream, existsSync, realpathSync, statSync } from "node:fs";
import { readFile, rename, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { parseArgs } from "node:util";

import { Game } from "./page/game.js";

const USAGE =
  "Usage: node replay.mjs GAME.wasm RECORDING [--panel NAME] [--fps N] [--bus-log FILE] [--trace FILE]";

/**
 * A file is complete or absent. A device such as /dev/stdout is written to, not replaced.
 * @param {string} file
 * @param {Uint8Array[]} parts
 */
async function writeWhole(file, parts) {
  const existing = await stat(file).catch(() => undefined);
  if (existing && !existing.isFile()) return writeFile(file, parts);
  const unfinished = `${file}.${process.pid}.part`;
  await writeFile(unfinished, parts);
  await rename(unfinished, file);
}

const LARGEST_RECORDING = 512 << 20;

/**
 * The start of any other kind of file is enough for the engine to refuse it.
 * @param {string} file
 */
async function readRecording(file) {
  const { size } = await stat(file);
  /** @type {Buffer[]} */
  const blocks = [];
  let read = 0;
  for await (const block of createReadStream(file)) {
    blocks.push(block);
    read += block.length;
    if (!"KREC".startsWith(blocks[0].toString("latin1", 0, 4))) break;
    if (Math.max(size, read) > LARGEST_RECORDING) {
      throw new Error(`${file} is over the limit of 512 MiB`);
    }
  }
  return Buffer.concat(blocks);
}

/**
 * It is the same for every name of one file, also of one that is yet to be written.
 * @param {string} file
 */
function identityOf(file) {
  const found = statSync(file, { bigint: true, throwIfNoEntry: false });
  if (found) return found.isCharacterDevice() ? Symbol() : `${found.dev}:${found.ino}`;
  return existsSync(dirname(file)) ? join(realpathSync(dirname(file)), basename(file)) : file;
}

/** The engine's short pieces, gathered into lines. */
class Trace {
  /** @type {Uint8Array[]} */
  lines = [];
  /** @type {Uint8Array[]} */
  #pieces = [];

  add = (/** @type {Uint8Array} */ piece) => {
    this.#pieces.push(piece.slice());
    if (piece.at(-1) === "\n".charCodeAt(0)) this.lines.push(Buffer.concat(this.#pieces.splice(0)));
  };
}

/** What the panel received, in the format of a desktop's --bus-log. */
class BusLog {
  /** @type {Uint8Array[]} */
  #frames = [];
  /** @type {Uint8Array[]} */
  #entries = [];

  /** @type {NonNullable<import("./page/game.js").Surroundings["draw"]>} */
  add = (x, y, width, height, pixels) => {
    const place = Buffer.from(Uint16Array.of(x, y, width, height).buffer);
    this.#entries.push(Buffer.concat([place, Buffer.from(pixels)]));
  };

  /** @type {NonNullable<import("./page/game.js").Surroundings["scroll"]>} */
  addScroll = (first, count, offset) => {
    this.#entries.push(Buffer.from(Uint16Array.of(first, count, offset, 0).buffer));
  };

  endFrame() {
    const count = Buffer.from(Uint32Array.of(this.#entries.length).buffer);
    this.#frames.push(Buffer.concat([count, ...this.#entries.splice(0)]));
  }

  /**
   * @param {string} file
   * @param {import("./page/game.js").Facts} facts
   */
  async write(file, { width, height, bus_log_magic: magic }) {
    const header = [Buffer.from(magic), Buffer.from(Uint16Array.of(width, height).buffer)];
    await writeWhole(file, [...header, ...this.#frames]);
  }
}

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      panel: { type: "string" },
      fps: { type: "string" },
      "bus-log": { type: "string" },
      trace: { type: "string" },
    },
  });
  const [program, recording] = positionals;
  const fps = Number(values.fps ?? 60);
  if (positionals.length !== 2) throw new Error("two files are needed");
  if (!Number.isInteger(fps) || fps < 1 || fps > 1000) throw new Error("--fps takes 1 to 1000");
  const { panel = "mosaico", "bus-log": log, trace } = values;
  const files = [program, recording, log, trace].flatMap((file) => (file ? identityOf(file) : []));
  if (new Set(files).size < files.length) {
    throw new Error("an output is the same file as an input or the other output");
  }
  return { program, recording, fps, panel, log, trace };
}

/** @param {ReturnType<typeof readArguments>} options */
async function replay({ program, recording, fps, panel, log, trace }) {
  const bus = new BusLog();
  const steps = new Trace();
  const game = await Game.load(await WebAssembly.compile(await readFile(program)), {
    warn: console.error,
    draw: log ? bus.add : undefined,
    scroll: log ? bus.addScroll : undefined,
    trace: trace ? steps.add : undefined,
  });
  game.usePanel(panel);
  game.startReplay(await readRecording(recording));
  try {
    let frame = 0;
    do {
      game.program.frameNumber(frame++, fps);
      bus.endFrame();
    } while (!game.program.finished());
  } finally {
    // It is wanted most of a replay that diverges.
    if (trace) await writeWhole(trace, steps.lines);
  }
  if (log) await bus.write(log, game.facts());
  return game.reportLine();
}

let options;
try {
  options = readArguments();
  process.stdout.write(await replay(options));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  if (!options) console.error(USAGE);
  process.exitCode = options ? 1 : 2;
}
