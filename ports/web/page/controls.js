// The parts of the page around the game: its buttons, its message line and its downloads.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} called ${id}`);
  return found;
}

const message = element("message", HTMLElement);
message.addEventListener("click", clearMessages);

export function clearMessages() {
  message.textContent = "";
}

/** @param {string} text is added to what the line already says */
export function say(text) {
  return message.appendChild(new Text(message.textContent ? `\n${text}` : text));
}

/** @param {unknown} error */
export function sayFailure(error) {
  say(`Error: ${error instanceof Error ? error.message : String(error)}`);
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onPress(id, action) {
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

/**
 * @param {string} game
 * @param {Blob} recording
 */
export function download(game, recording) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(recording);
  link.download = `${game}.krec`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
