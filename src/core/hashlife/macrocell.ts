import { checkInteger } from "../checks.js";
import { quote } from "../errors.js";
import { readNotes } from "../formats/notes.js";
import { checkAt, refuseAt } from "../formats/text.js";
import { TREE_MARK, type Pattern } from "../patterns/pattern.js";
import type { BaseWorld, Setup } from "../worlds/base-world.js";
import { finish } from "./chores.js";
import { readNodes } from "./macrocell-nodes.js";
import { shift } from "./shift.js";
import { saveTree } from "./transfer.js";
import { checkBounds, worldOf } from "./tree-world.js";

const NOTES = /^ *#(?!G\b)(?:([NOCDR])\b)?(.*)/gm;

/**
 * Reads a two-state macrocell file, whose white space has been tidied.
 * The Pattern keeps the file's nodes, and never lists its cells.
 */
export function parseMacrocell(text: string): Pattern {
  const notes = readNotes(text, NOTES);
  const tree = finish(saveTree(readNodes(text)));
  const bounds = tree.bounds();
  checkBounds(bounds);
  const { x = 0, y = -1, width = 0, height = 0 } = bounds ?? {};
  return {
    comments: [],
    ...notes,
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
  if (isNaN(generation)) refuseAt(text, match.index, `#G takes a number, not ${quote(written)}.`);
  return checkAt(text, match.index, () => ({
    generation: checkInteger("The generation", generation),
  }));
}

/** A world on the plane from a quadtree Pattern, with the top left of its box at x,y. */
export function worldFromTree(pattern: Pattern, setup: Setup, x: number, y: number): BaseWorld {
  const universe = readNodes(pattern.encoded);
  const bounds = finish(saveTree(universe)).bounds();
  if (bounds) shift(universe, x - bounds.x, y - bounds.y);
  return worldOf(setup, finish(saveTree(universe)));
}
