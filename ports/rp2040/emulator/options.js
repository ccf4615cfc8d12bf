// The command line.
import { parseArgs } from "node:util";
import { UsageFailure, messageOf } from "./errors.js";

export const USAGE = `Usage: node main.js FILE.uf2 --board BOARD.json [FLAGS]
  --board FILE      What 'kohaku board NAME --json [--script FILE]' printed
  --seconds S       Stop after the first frame at or after that time (default 2)
  --seed N          The random seed (default 1)
  --png FILE        Write what the panel shows at the end
  --wav FILE        Write what the speaker played
  --record FILE     Write the recording that the board sent
  --flash FILE      Keep the saves in this file between runs
  --serial PATH     Connect the UART to a terminal; Ctrl-C then ends the run after a frame
  --miss-cycles N   What a miss in the flash cache costs (default 50)
  --elf FILE        The same program with its symbols, to name functions
  --profile         List cycles and cache misses by function; needs --elf
  --check           Only check the flags, the board and the files to be written`;

const text = /** @type {const} */ ({ type: "string" });
const FLAGS = /** @type {const} */ ({
  board: text,
  seconds: { type: "string", default: "2" },
  seed: { type: "string", default: "1" },
  png: text,
  wav: text,
  record: text,
  flash: text,
  serial: text,
  "miss-cycles": { type: "string", default: "50" },
  elf: text,
  profile: { type: "boolean" },
  check: { type: "boolean" },
});

/** @param {string[]} args */
function split(args) {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    throw new UsageFailure(messageOf(error).split(". ")[0]);
  }
}

/** @param {string[]} args */
export function parseOptions(args) {
  const { values, positionals } = split(args);
  const { board, seconds, seed, "miss-cycles": missCycles } = values;
  /** @type {(met: unknown, complaint: string) => asserts met} */
  const need = (met, complaint) => {
    if (!met) throw new UsageFailure(complaint);
  };
  need(positionals.length === 1, `one UF2 file is needed, but got: ${positionals.join(" ")}`);
  need(board, "--board is needed");
  need(
    /^(\d{1,6}\.?\d*|\.\d+)$/.test(seconds),
    `--seconds takes a time like 2.5, not '${seconds}'`,
  );
  need(/^\d+$/.test(seed) && BigInt(seed) < 1n << 64n, `--seed takes 0 to 2^64 - 1, not '${seed}'`);
  need(/^\d{1,4}$/.test(missCycles), `--miss-cycles takes 0 to 9999, not '${missCycles}'`);
  need(!values.profile || values.elf, "--profile needs --elf");
  for (const [name, value] of Object.entries(values)) need(value !== "", `--${name} is empty`);
  return {
    ...values,
    uf2: positionals[0],
    board,
    seconds: Number(seconds),
    seed: BigInt(seed),
    missCycles: Number(missCycles),
  };
}
