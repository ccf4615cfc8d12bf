// Reads files, and writes them so that each is complete or absent.
import fs from "node:fs";
import { dirname } from "node:path";
import { Failure, messageOf } from "./errors.js";

/** @param {string} path */
export function readFile(path) {
  try {
    return fs.readFileSync(path);
  } catch (error) {
    throw new Failure(`cannot read ${path}: ${messageOf(error)}`);
  }
}

/**
 * Lets a mistyped path fail before a long run, and not after it.
 * @param {string} path
 */
export function checkWritable(path) {
  try {
    const existing = fs.statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new Error("it is a folder");
    fs.accessSync(existing ? path : dirname(path), fs.constants.W_OK);
  } catch (error) {
    throw new Failure(`cannot write ${path}: ${messageOf(error)}`);
  }
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function writeFile(path, bytes) {
  let draft;
  try {
    const existing = fs.statSync(path, { throwIfNoEntry: false });
    // Renaming would replace a device, a pipe or a link with a plain file.
    if (existing && !existing.isFile()) return fs.writeFileSync(path, bytes);
    const target = existing ? fs.realpathSync(path) : path;
    draft = `${target}.${process.pid}.part`;
    fs.writeFileSync(draft, bytes);
    fs.renameSync(draft, target);
  } catch (error) {
    if (draft) fs.rmSync(draft, { force: true });
    throw new Failure(`cannot write ${path}: ${messageOf(error)}`);
  }
}
