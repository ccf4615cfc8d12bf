// Where a game's printf goes.

/**
 * Returns a function that takes text in any pieces, and shows it on the console in lines.
 * @param {"log" | "error"} level
 */
export function consoleStream(level) {
  const decoder = new TextDecoder();
  let unfinished = "";
  // Under Node, the standard output is kept for the report.
  const show = (/** @type {string} */ line) =>
    console["process" in globalThis ? "error" : level](line);
  const flush = () => {
    if (unfinished) show(unfinished);
    unfinished = "";
  };

  return (/** @type {Uint8Array} */ bytes) => {
    if (!unfinished) queueMicrotask(flush); // For a line that has not ended when the program returns.
    const lines = (unfinished + decoder.decode(bytes, { stream: true })).split("\n");
    unfinished = lines.pop() ?? "";
    lines.forEach(show);
  };
}
