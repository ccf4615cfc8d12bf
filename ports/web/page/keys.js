// The browser's keys as the engine knows them.

/** @typedef {{place: string, letter?: string}} Key `place` is winit's name for the key there. */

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
  return {
    place: RENAMED[code] ?? code.replace(/^(Key|Digit|Arrow)/, ""),
    letter: /^[a-z]$/i.test(key) ? key : undefined,
  };
}

/**
 * Shortcuts, function keys and Tab reach the game, but also keep their meaning in the browser.
 * @param {KeyboardEvent} event
 */
export function belongsToBrowser({ code, ctrlKey, metaKey, altKey }) {
  return ctrlKey || metaKey || altKey || /^(Tab|F\d+)$/.test(code);
}
