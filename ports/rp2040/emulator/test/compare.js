// node test/compare.js A.png B.png: fails unless the two pictures have the same pixels.
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";

const paths = process.argv.slice(2);
const [first, second] = paths.map((path) => PNG.sync.read(readFileSync(path)));
const sameSize = first.width === second.width && first.height === second.height;
let differing = 0;
for (let at = 0; at < first.data.length; at += 4) {
  if (!sameSize || first.data.readUInt32LE(at) !== second.data.readUInt32LE(at)) differing++;
}
if (differing > 0) {
  console.error(`${paths.join(" and ")} differ in ${sameSize ? `${differing} pixels` : "size"}`);
  process.exitCode = 1;
}
