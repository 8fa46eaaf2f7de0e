import { fail } from "../errors.js";
import { buildPattern } from "../patterns/build-pattern.js";
import type { Pattern } from "../patterns/pattern.js";
import type { Runs } from "../patterns/runs.js";
import { failAt, failOnCharacter } from "./text.js";

// The letters w, y and z as base-36 digits. A digit below w is a column of five cells, with the
// lowest bit on top.
const [W, Y, Z] = [32, 34, 35];

export const startsWithApgcode = (text: string) => /^\s*x[spq]\d+_/.test(text);

export function readApgcode(text: string): Pattern {
  const start = text.indexOf("_") + 1;
  const end = text.trimEnd().length;
  if (end > 1_000_000) fail("too-large", "The apgcode is too long: the limit is 1 MB. Use RLE.");
  const digitAt = (at: number) => {
    const digit = parseInt(text[at]!, 36);
    if (at === end) failAt(text, at, "The apgcode is cut short. Copy all of it.");
    return digit >= 0 ? digit : failOnCharacter(text, at, "An apgcode is one word.");
  };
  const runs: Runs = (visit) => {
    let [x, top, at] = [0, 0, start];
    do {
      const digit = digitAt(at);
      if (digit === Z) [x, top] = [0, top + 5];
      else if (digit === Y) x += 4 + digitAt(++at);
      else if (digit >= W) x += 2 + digit - W;
      else {
        for (let row = 0; row < 5; row++) if ((digit >> row) & 1) visit(x, top + row, 1);
        x++;
      }
    } while (++at < end);
  };
  const pattern = buildPattern(runs);
  // A still life's code states its population.
  const stated = /^\s*xs(\d+)/.exec(text)?.[1];
  if (stated && +stated !== pattern.population) {
    failAt(
      text,
      end,
      `The apgcode states ${+stated} cells, but has ${pattern.population}. Copy all of it.`,
    );
  }
  return pattern;
}
