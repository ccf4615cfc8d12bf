// What the tests of the page share: a server on loopback, a browser, and the desktop's programs.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import { chromium } from "playwright-core";

/**
 * Reflected values, as a trace or a report has them.
 * @typedef {Record<string, any>} Values
 * @typedef {{kohaku?: import("../page/player.js").Player}} PageGlobals
 */

/** Like some real servers, this one does not know WebAssembly's type. */
const TYPES = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".css", "text/css"],
]);

const run = promisify(execFile);

/** @param {string} path in the checkout's build folder */
export function built(path) {
  return fileURLToPath(new URL(`../../../build/${path}`, import.meta.url));
}

const server = createServer(async (request, response) => {
  const { pathname } = new URL(request.url ?? "/", "http://localhost");
  const body = await readFile(built(`web${pathname}`)).catch(() => null);
  const type = TYPES.get(extname(pathname)) ?? "application/octet-stream";
  response.writeHead(body ? 200 : 404, { "content-type": type }).end(body);
});
await once(server.listen(0, "127.0.0.1"), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
const browser = await chromium.launch({
  executablePath: process.env.KOHAKU_CHROMIUM ?? onPath.find((file) => existsSync(file)),
  args: ["--disable-gpu", "--disable-quic"],
});
const scratch = await mkdtemp(join(tmpdir(), "kohaku-page-"));
let recordings = 0;

after(async () => {
  await browser.close();
  server.close();
  await rm(scratch, { recursive: true });
});

/**
 * @param {string} game
 * @param {string} file
 * @returns {Promise<{report: Values, trace: {entities: Values[], resources: Values}[]}>}
 */
export async function replayOnDesktop(game, file) {
  const [report, trace] = [`${file}.json`, `${file}.trace`];
  const flags = ["--headless", "--panel", "mosaico", "--report", report, "--trace", trace];
  const { stderr } = await run(built(`release/bin/${game}`), ["--replay", file, ...flags]);
  assert.equal(stderr, "");
  const lines = (await readFile(trace, "utf8")).trim().split("\n");
  return {
    report: JSON.parse(await readFile(report, "utf8")),
    trace: lines.map((line) => JSON.parse(line)),
  };
}

/**
 * @param {string} game
 * @param {string} file
 * @returns {Promise<Values>}
 */
export async function replayOnNode(game, file) {
  return JSON.parse((await runReplayScript(game, file)).stdout);
}

/**
 * @param {string} game
 * @param {string} file
 */
export function runReplayScript(game, file) {
  const script = fileURLToPath(new URL("../replay.mjs", import.meta.url));
  return run(process.execPath, [script, built(`web/${game}/game.wasm`), file]);
}

/** @param {string} game */
export function buildPage(game) {
  return run("cmake", ["--build", built("web"), "--target", game]);
}

/** A game's page, with storage of its own. An error that the page does not catch fails the test. */
export class Visit {
  /**
   * @param {string} game
   * @param {import("playwright-core").Page} page
   */
  constructor(game, page) {
    this.game = game;
    this.page = page;
    /** @type {string[]} */
    this.console = [];
  }

  /**
   * @param {import("node:test").TestContext} test
   * @param {string} game
   * @param {{query?: string, device?: import("playwright-core").BrowserContextOptions}} options
   */
  static async open(test, game, { query = "", device } = {}) {
    const page = await browser.newPage(device ?? { viewport: { width: 640, height: 480 } });
    const visit = new Visit(game, page);
    page.on("console", (line) => visit.console.push(`${line.type()}: ${line.text()}`));
    /** @type {Error[]} */
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    test.after(async () => {
      await page.close();
      assert.deepEqual(errors, []);
    });
    await page.goto(`http://127.0.0.1:${port}/${game}/index.html${query}`);
    await visit.steps(2);
    return visit;
  }

  async reload() {
    await this.page.reload();
    await this.steps(2);
  }

  /** @param {number} count of further steps to wait for */
  async steps(count) {
    const from = await this.page.evaluate(
      () => /** @type {PageGlobals} */ (globalThis).kohaku?.game?.facts().steps ?? 0,
    );
    await this.page.waitForFunction(
      (end) => (/** @type {PageGlobals} */ (globalThis).kohaku?.game?.facts().steps ?? 0) >= end,
      from + count,
    );
  }

  async report() {
    const report = await this.page.evaluate(() =>
      /** @type {PageGlobals} */ (globalThis).kohaku?.game?.report(),
    );
    assert.ok(report);
    return report;
  }

  /** @param {string} text that the message line should come to hold */
  async says(text) {
    await this.page.getByRole("status").getByText(text).waitFor();
  }

  /**
   * A headless browser never hides a tab, so this tells the page what a real one would.
   * @param {boolean} hidden
   */
  async setHidden(hidden) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** Presses the button, and returns the downloaded file. */
  async saveRecording() {
    const download = this.page.waitForEvent("download");
    await this.page.getByRole("button", { name: "Save recording" }).click();
    const file = join(scratch, `${++recordings}.krec`);
    await (await download).saveAs(file);
    return file;
  }

  /** The world's resources as they are now, by way of a replay on the desktop. */
  async resources() {
    const { trace } = await replayOnDesktop(this.game, await this.saveRecording());
    return trace[trace.length - 1].resources;
  }
}
