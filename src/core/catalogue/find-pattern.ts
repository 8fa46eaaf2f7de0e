import { fail } from "../errors.js";
import { decodeRuns } from "../patterns/encoding.js";
import { buildPattern, type Pattern } from "../patterns/pattern.js";

const CELLS = {
  block: "2o$2o",
  beehive: "b2o$o2bo$b2o",
  blinker: "3o",
  pulsar:
    "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o",
  reflector: "2bo4bo$2ob4ob2o$2bo4bo$16bo$17b2o8bo4bo$16b2o7b2ob4ob2o$27bo4bo",
  glider: "bo$2bo$3o",
  spaceship: "o2bo$4bo$o3bo$b4o",
};

export type PatternName = keyof typeof CELLS;

/** The Pattern that a `pattern` option's text means: a catalogue name, or a file's text. */
export function findPattern(text: string): Pattern {
  if (text in CELLS)
    return buildPattern(decodeRuns(CELLS[text as PatternName]), { board: { edges: "torus" } });
  if (!text.includes("!")) fail("unknown-pattern", text);
  return buildPattern(decodeRuns(text.replace(/^x.*\n|\s|!/g, "")), {
    box: /^x = (\d+), y = (\d+)/.test(text)
      ? { x: 0, y: 0, width: +RegExp.$1, height: +RegExp.$2 }
      : undefined,
  });
}
