import { checkInteger } from "../checks.js";
import { fail, quote } from "../errors.js";
import { TREE_MARK, type Pattern } from "../patterns/pattern.js";
import { shift } from "../storage/tree/shift.js";
import { saveTree } from "../storage/tree/transfer.js";
import { checkBounds, worldOfTree } from "../storage/tree/tree-world.js";
import { runToEnd } from "../task.js";
import type { BaseWorld, Setup } from "../world/base-world.js";
import { readNodes } from "./macrocell-nodes.js";
import { readMetadata } from "./metadata.js";
import { checkAt, countLines, failAt } from "./text.js";

const METADATA_LINES = /^ *#(?!G\b)(?:([NOCDR])\b)?(.*)/gm;

/**
 * Reads a two-state macrocell file from normalized text. The Pattern keeps the file's nodes, and
 * never lists its cells.
 */
export function parseMacrocell(text: string): Pattern {
  if (countLines(text) > 2_000_000) {
    fail(
      "too-large",
      "The macrocell file is too large: the limit is 2 million nodes. Save a smaller part.",
    );
  }
  const metadata = readMetadata(text, METADATA_LINES);
  const tree = runToEnd(saveTree(readNodes(text, true)));
  const bounds = tree.bounds();
  checkBounds(bounds);
  const { x = 0, y = -1, width = 0, height = 0 } = bounds ?? {};
  return {
    comments: [],
    ...metadata,
    ...readGeneration(text),
    width,
    height,
    population: tree.population(),
    // The format puts the root's middle one row below 0,0.
    position: { x, y: y + 1 },
    encoded: [TREE_MARK, ...(text.match(/^ *[\d.*$].*/gm) ?? [])].join("\n"),
  };
}

function readGeneration(text: string) {
  const match = /^ *#G\b(.*)/m.exec(text);
  if (!match) return;
  const written = match[1]!.trim();
  const generation = Number(written);
  if (isNaN(generation)) failAt(text, match.index, `#G takes a number, not ${quote(written)}.`);
  return checkAt(text, match.index, () => ({
    generation: checkInteger("The generation", generation),
  }));
}

/** Creates an infinite world from a quadtree Pattern, with the top left of its box at x,y. */
export function worldFromTree(pattern: Pattern, setup: Setup, x: number, y: number): BaseWorld {
  const universe = readNodes(pattern.encoded);
  const bounds = runToEnd(saveTree(universe)).bounds();
  if (bounds) shift(universe, x - bounds.x, y - bounds.y);
  return worldOfTree(setup, runToEnd(saveTree(universe)));
}
