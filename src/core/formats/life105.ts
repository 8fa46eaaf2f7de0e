import { buildPattern } from "../patterns/build-pattern.js";
import type { Pattern } from "../patterns/pattern.js";
import type { Runs } from "../patterns/runs.js";
import { readPoint } from "./life106.js";
import { HASH_LINES, readMetadata } from "./metadata.js";
import { readRow } from "./picture.js";
import { forEachLine } from "./text.js";

export function readLife105(text: string): Pattern {
  // A line that starts with "#" is a comment, unless the file draws its live cells with "#".
  const hashes = !/^ *[.…]*[Oo*]/m.test(text);
  const runs: Runs = (visit) => {
    let [left, y, inBlock] = [0, 0, false];
    forEachLine(text, (line, offset) => {
      if (/^#P\b/.test(line)) {
        [left, y] = readPoint(line.slice(2) || "0 0", text, offset);
        inBlock = true;
      } else if (line[0] !== "#" || (hashes && inBlock && /^[.#]+$/.test(line))) {
        readRow(line, text, offset, (x) => visit(left + x, y, 1));
        y++;
      }
    });
  };
  return buildPattern(runs, { ...readMetadata(text, HASH_LINES), origin: [0, 0] });
}
