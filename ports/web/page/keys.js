// The browser's keys as the engine knows them: by winit's names, and by Linux's scan codes.

/** @typedef {{name: string, scanCode: number}} Key */

/** The browser's code for the key at each scan code, from 1 on. */
const BY_SCAN_CODE = `
  Escape Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 Minus Equal Backspace
  Tab KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP BracketLeft BracketRight Enter
  ControlLeft KeyA KeyS KeyD KeyF KeyG KeyH KeyJ KeyK KeyL Semicolon Quote Backquote
  ShiftLeft Backslash KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma Period Slash ShiftRight
  NumpadMultiply AltLeft Space CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 NumLock ScrollLock
  Numpad7 Numpad8 Numpad9 NumpadSubtract Numpad4 Numpad5 Numpad6 NumpadAdd
  Numpad1 Numpad2 Numpad3 Numpad0 NumpadDecimal`
  .trim()
  .split(/\s+/);

/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowUp: 103, ArrowLeft: 105, ArrowRight: 106, ArrowDown: 108 };

/**
 * The codes that are not winit's name, with or without "Key", "Digit" or "Arrow" before it.
 * @type {Record<string, string | undefined>}
 */
const RENAMED = {
  AltLeft: "LAlt",
  AltRight: "RAlt",
  Backquote: "Grave",
  BracketLeft: "LBracket",
  BracketRight: "RBracket",
  CapsLock: "Capital",
  ContextMenu: "Apps",
  ControlLeft: "LControl",
  ControlRight: "RControl",
  Equal: "Equals",
  IntlBackslash: "OEM102",
  MetaLeft: "LWin",
  MetaRight: "RWin",
  NumpadEqual: "NumpadEquals",
  PrintScreen: "Snapshot",
  Quote: "Apostrophe",
  ScrollLock: "Scroll",
  ShiftLeft: "LShift",
  ShiftRight: "RShift",
};

/**
 * A letter follows the keyboard's layout, as on a desktop. Any other key goes by its place.
 * @param {KeyboardEvent} event
 * @returns {Key}
 */
export function keyOf({ code, key }) {
  const byPlace = RENAMED[code] ?? code.replace(/^(Key|Digit|Arrow)/, "");
  return {
    name: /^[a-z]$/i.test(key) ? key : byPlace,
    scanCode: ARROWS[code] ?? BY_SCAN_CODE.indexOf(code) + 1,
  };
}

/**
 * Shortcuts, function keys and Tab reach the game, but also keep their meaning in the browser.
 * @param {KeyboardEvent} event
 */
export function belongsToBrowser({ code, ctrlKey, metaKey, altKey }) {
  return ctrlKey || metaKey || altKey || /^(Tab|F\d+)$/.test(code);
}
