/** A game's save in the browser's local storage, a character for each byte. Any call may throw. */
export class Saves {
  #key;

  /** @param {string} game */
  constructor(game) {
    this.#key = `kohaku/${game}/save`;
  }

  read() {
    const stored = localStorage.getItem(this.#key);
    return stored === null ? null : Uint8Array.from(stored, (letter) => letter.charCodeAt(0));
  }

  /** @param {Uint8Array} save */
  write(save) {
    localStorage.setItem(this.#key, Array.from(save, (byte) => String.fromCharCode(byte)).join(""));
  }

  /** Moves the save to a key that is not in use, and returns that. */
  setAside() {
    for (let number = 1; ; ++number) {
      const aside = `${this.#key}.damaged-${number}`;
      if (localStorage.getItem(aside) !== null) continue;
      localStorage.setItem(aside, localStorage.getItem(this.#key) ?? "");
      localStorage.removeItem(this.#key);
      return aside;
    }
  }
}
