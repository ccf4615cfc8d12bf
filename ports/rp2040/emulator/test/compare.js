// node test/compare.js A.png B.png [X,Y,WIDTH,HEIGHT]...: fails unless the two pictures have the
// same pixels outside those rectangles.
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";

const paths = process.argv.slice(2, 4);
const ignored = process.argv.slice(4).map((words) => words.split(",").map(Number));
const [first, second] = paths.map((path) => PNG.sync.read(readFileSync(path)));
const sameSize = first.width === second.width && first.height === second.height;
let differing = 0;
for (let at = 0; at < first.data.length; at += 4) {
  const [x, y] = [(at / 4) % first.width, Math.floor(at / 4 / first.width)];
  const covers = (/** @type {number[]} */ [left, top, width, height]) =>
    x >= left && x < left + width && y >= top && y < top + height;
  if (ignored.some(covers)) continue;
  if (!sameSize || first.data.readUInt32LE(at) !== second.data.readUInt32LE(at)) differing++;
}
if (differing > 0) {
  console.error(`${paths.join(" and ")} differ in ${sameSize ? `${differing} pixels` : "size"}`);
  process.exitCode = 1;
}
