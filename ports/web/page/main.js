// The page: loads the program, and ties the buttons and the message line to the player.
import { clearMessages, download, element, onPress, say, sayFailure } from "./controls.js";
import { Player } from "./player.js";

const canvas = element("game", HTMLCanvasElement);
const saveButton = element("save", HTMLButtonElement);
const chooser = element("chooser", HTMLInputElement);
const query = new URLSearchParams(location.search);

/** @typedef {import("./network/network.js").Network} Network */

async function loadProgram() {
  if (location.protocol === "file:") throw new Error("open this page through a web server");
  const response = await fetch(new URL("game.wasm", import.meta.url));
  if (!response.ok) throw new Error(`game.wasm did not load: the server says ${response.status}`);
  // Not compileStreaming, which needs the server to know the file's type.
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @param {WebAssembly.Module} module */
async function loadNetwork(module) {
  if (WebAssembly.Module.imports(module).some((wanted) => wanted.module === "network")) {
    const { Network } = await import("./network/network.js");
    return new Network(query);
  }
  if (query.has("room") || query.has("relay")) say("This game has no network play.");
  return undefined;
}

/** @param {string | null} typed */
function seedFrom(typed) {
  if (typed === null) return BigInt(crypto.getRandomValues(new Uint32Array(1))[0]);
  if (/^\d+$/.test(typed) && BigInt(typed) < 2n ** 64n) return BigInt(typed);
  throw new Error(`seed takes a whole number from 0 to ${2n ** 64n - 1n}, not '${typed}'`);
}

/**
 * @param {Player} player
 * @param {Network} [network]
 */
async function playLive(player, network) {
  const seed = seedFrom(query.get("seed"));
  const game = await player.play((it) => it.start(seed, query.getAll("set")), network?.forNewRun());
  const { title, background } = game.facts();
  document.title = canvas.ariaLabel = element("title", HTMLElement).textContent = title;
  canvas.style.background = `#${background.toString(16).padStart(6, "0")}`;
  saveButton.disabled = false;
}

/**
 * @param {Player} player
 * @param {File} file
 */
async function playRecording(player, file) {
  const recording = new Uint8Array(await file.arrayBuffer());
  clearMessages();
  await player.play((game) => game.startReplay(recording));
  say(`Playing ${file.name}`);
  saveButton.disabled = true;
}

async function main() {
  const module = await loadProgram();
  clearMessages();
  const network = await loadNetwork(module);
  const player = new Player(module, canvas, {
    warn: say,
    failed: sayFailure,
    finished: (wasMatch) => {
      if (wasMatch) playLive(player, network).catch(sayFailure);
      else say(saveButton.disabled ? "The recording has ended." : "The game has ended.");
    },
  });
  // For the console and for tests: kohaku.game.report()
  Object.assign(globalThis, { kohaku: Object.assign(player, { network }) });

  onPress("restart", () => {
    clearMessages();
    return playLive(player, network);
  });
  onPress("save", () => player.game && download(player.game.facts().game, player.game.recording()));
  onPress("load", () => chooser.click());
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (file) playRecording(player, file).catch(sayFailure);
    chooser.value = ""; // So that the same file can be chosen again.
  });
  await playLive(player, network);
  const room = query.get("room");
  if (room !== null) player.online?.seek(room);
}

main().catch((error) => {
  clearMessages();
  sayFailure(error);
});
