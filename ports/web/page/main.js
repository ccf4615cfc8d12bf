// The page: loads the program, and ties the buttons and the message line to the player.
import { Player } from "./player.js";

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} called ${id}`);
  return found;
}

const canvas = element("game", HTMLCanvasElement);
const message = element("message", HTMLElement);
const saveButton = element("save", HTMLButtonElement);
const chooser = element("chooser", HTMLInputElement);

/** @param {string} text is added to what the line already says */
function say(text) {
  message.append(message.textContent ? "\n" : "", text);
}

/** @param {unknown} error */
function sayFailure(error) {
  say(`Error: ${error instanceof Error ? error.message : String(error)}`);
}

async function loadProgram() {
  if (location.protocol === "file:") throw new Error("open this page through a web server");
  const response = await fetch(new URL("game.wasm", import.meta.url));
  if (!response.ok) throw new Error(`game.wasm did not load: the server says ${response.status}`);
  // Not compileStreaming, which needs the server to know the file's type.
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @param {string | null} typed */
function seedFrom(typed) {
  if (typed === null) return BigInt(crypto.getRandomValues(new Uint32Array(1))[0]);
  if (/^\d+$/.test(typed) && BigInt(typed) < 2n ** 64n) return BigInt(typed);
  throw new Error(`seed takes a whole number from 0 to ${2n ** 64n - 1n}, not '${typed}'`);
}

/** @param {Player} player */
async function playLive(player) {
  const query = new URLSearchParams(location.search);
  message.textContent = "";
  const game = await player.play((it) => it.start(seedFrom(query.get("seed")), query.getAll("set")));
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
  message.textContent = "";
  await player.play((game) => game.startReplay(recording));
  say(`Playing ${file.name}`);
  saveButton.disabled = true;
}

/** @param {Player} player */
function saveRecording({ game }) {
  if (!game) return;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(game.recording());
  link.download = `${game.facts().game}.krec`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
function onPress(id, action) {
  const button = element(id, HTMLButtonElement);
  button.addEventListener("click", async () => {
    button.blur(); // Space and Enter go back to the game.
    try {
      await action();
    } catch (error) {
      sayFailure(error);
    }
  });
}

async function main() {
  const player = new Player(await loadProgram(), canvas, {
    warn: say,
    failed: sayFailure,
    finished: () => say(saveButton.disabled ? "The recording has ended." : "The game has ended."),
  });
  // For the console and for tests: kohaku.game.report()
  Object.assign(globalThis, { kohaku: player });

  onPress("restart", () => playLive(player));
  onPress("save", () => saveRecording(player));
  onPress("load", () => chooser.click());
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (file) playRecording(player, file).catch(sayFailure);
    chooser.value = ""; // So that the same file can be chosen again.
  });
  message.addEventListener("click", () => (message.textContent = ""));
  await playLive(player);
}

main().catch((error) => {
  message.textContent = "";
  sayFailure(error);
});
