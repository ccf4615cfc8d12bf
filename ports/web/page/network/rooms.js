// Where players meet: the relay's address, the room's code, and the link that holds both.

/** Without vowels, a code spells no word, and has no I or O to take for a digit. */
const CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
const NEW_CODE_SIZE = 12;
const LOOPBACK_RELAY = "ws://127.0.0.1:7460";
/** These are each player's own choice, so an invitation does not pass them on. */
const PERSONAL_OPTIONS = ["watch", "delay"];

export function newCode() {
  // The bytes from here up would make the first letters likelier than the last.
  const firstUnfair = 256 - (256 % CODE_LETTERS.length);
  let code = "";
  while (code.length < NEW_CODE_SIZE) {
    const [byte] = crypto.getRandomValues(new Uint8Array(1));
    if (byte < firstUnfair) code += CODE_LETTERS[byte % CODE_LETTERS.length];
  }
  return code;
}

/**
 * The code as players see it: in capitals, and in groups if it is like those of `newCode`.
 * @param {string} typed
 */
export function shownCode(typed) {
  const plain = typed.replace(/[- ]/g, "");
  if (!/^\w{1,32}$/.test(plain)) {
    throw new Error(`a room's code is 1 to 32 letters or digits, not '${typed}'`);
  }
  const code = plain.toUpperCase();
  const isUsual = new RegExp(`^[${CODE_LETTERS}]{${NEW_CODE_SIZE}}$`).test(code);
  return isUsual ? code.replace(/.{4}(?!$)/g, "$&-") : code;
}

/** @param {{hostname: string}} address */
function isLoopback({ hostname }) {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

/**
 * @param {string} named by the page's address or by the game; may be empty
 * @param {{protocol: string, hostname: string}} page
 */
export function relayFor(named, page) {
  if (named === "" && isLoopback(page)) return LOOPBACK_RELAY;
  if (named === "") throw new Error("no relay is named: add ?relay=wss://HOST to the page's address");
  const url = parseUrl(named);
  if (!url || !/^wss?:\/\/[^#]+$/i.test(named)) {
    throw new Error(`a relay's URL is ws://HOST:PORT or wss://HOST/PATH, not '${named}'`);
  }
  if (page.protocol === "https:" && url.protocol === "ws:" && !isLoopback(url)) {
    throw new Error(`a page from https:// needs a relay at wss://, not ${named}`);
  }
  return named;
}

/** @param {string} text */
function parseUrl(text) {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

/**
 * @param {string} page its whole address
 * @param {string} relay
 * @param {string} room
 */
export function invitationLink(page, relay, room) {
  const link = new URL(page);
  for (const name of PERSONAL_OPTIONS) link.searchParams.delete(name);
  link.searchParams.set("relay", relay);
  link.searchParams.set("room", room);
  // A query may hold these as they are, and a friend can then read where the link leads.
  link.search = link.search.replace(/%(3A|2F|3D)/g, decodeURIComponent);
  return link.href;
}
