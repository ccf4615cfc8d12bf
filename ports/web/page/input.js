// Keys, mouse and fingers.
import { belongsToBrowser, keyOf } from "./keys.js";

/**
 * Calls `post` with the game and an event's time on its clock, unless no game is taking input.
 * @typedef {(event: Event, post: (game: import("./game.js").Game, time: number) => void) => void} Deliver
 */

/** As `pointer_phases` in input.cpp. */
const [DOWN, MOVE, UP, CANCEL] = [0, 1, 2, 3];
const MOST_FINGERS = 5;
/** The bit in `PointerEvent.buttons` for each `PointerEvent.button`. */
const BUTTON_BITS = [1, 4, 2, 8, 16];
/** One notch of a wheel, in each `WheelEvent.deltaMode`: pixels, lines and pages. */
const NOTCH = [100, 3, 1];

/** @param {Deliver} deliver */
export function listenToKeys(deliver) {
  /**
   * A key is released under the name that it was pressed with.
   * @type {Map<string, import("./keys.js").Key>}
   */
  const held = new Map();

  addEventListener("keydown", (event) => {
    if (event.target instanceof HTMLButtonElement && /^(Enter| )$/.test(event.key)) return;
    if (!belongsToBrowser(event)) event.preventDefault();
    if (event.repeat) return;
    const key = keyOf(event);
    held.set(event.code, key);
    deliver(event, (game, time) => game.key(time, key, true));
  });
  addEventListener("keyup", (event) => {
    const key = held.get(event.code);
    held.delete(event.code);
    if (key) deliver(event, (game, time) => game.key(time, key, false));
  });
  addEventListener("blur", (event) => deliver(event, (game, time) => game.program.blur(time)));
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Deliver} deliver
 */
export function listenToPointers(canvas, deliver) {
  /**
   * The browser's id for each of the engine's pointers. A finger takes the lowest that is free.
   * @type {(number | null)[]}
   */
  const fingers = Array(MOST_FINGERS).fill(null);

  /** @type {(event: PointerEvent, phase: number) => void} */
  const report = (event, phase) => {
    let pointer = 0;
    if (event.pointerType !== "mouse") {
      pointer = fingers.indexOf(phase === DOWN ? null : event.pointerId);
      if (pointer < 0) return;
      fingers[pointer] = phase === UP || phase === CANCEL ? null : event.pointerId;
    }
    const box = canvas.getBoundingClientRect();
    const x = ((event.clientX - box.left) * canvas.width) / box.width;
    const y = ((event.clientY - box.top) * canvas.height) / box.height;
    const button = Math.max(event.button, 0);
    deliver(event, (game, time) => game.program.pointer(time, phase, pointer, button, x, y));
  };

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    report(event, DOWN);
  });
  canvas.addEventListener("pointermove", (event) => {
    // While one mouse button is held, the browser reports the others as moves.
    const changed = event.pointerType === "mouse" && event.button >= 0;
    const change = event.buttons & BUTTON_BITS[event.button] ? DOWN : UP;
    report(event, changed ? change : MOVE);
  });
  canvas.addEventListener("pointerup", (event) => report(event, UP));
  canvas.addEventListener("pointercancel", (event) => report(event, CANCEL));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey) return; // The browser zooms.
      event.preventDefault();
      const notch = NOTCH[event.deltaMode];
      const [right, up] = [event.deltaX / notch, -event.deltaY / notch];
      deliver(event, (game, time) => game.program.wheel(time, right, up));
    },
    { passive: false },
  );
}
