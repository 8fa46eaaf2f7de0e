import { attempt } from "../attempt.js";
import { liveCell, placeOf } from "../live-cells.js";
import { runsOfCells } from "../patterns/runs.js";
import { contains, encloses, forEachCell, squareAround, type LiveCell } from "../rect.js";
import { cellBeyond, sameBoard } from "../rules/board.js";
import type { BaseWorld } from "../world/base-world.js";
import { chooseSetup } from "./choose-setup.js";
import { moveWorld } from "./create-world-with.js";
import { FULL_ENGINE } from "./full-engine.js";
import type { WorldOptions } from "./world-options.js";

/** The distances to try between the parts of a lone pattern, such as a gun. */
const PART_DISTANCES = [4, 8, 16];
/** A larger group of cells is treated as random debris, and not as an object. */
const MAX_OBJECT_CELLS = 1000;
const MAX_POPULATION = 100_000;

/**
 * Returns the world under another rule or on another board. An object that crosses joined edges is
 * kept in one piece if it fits that way.
 */
export function configureWorld(world: BaseWorld, options: WorldOptions): BaseWorld {
  const setup = chooseSetup(FULL_ENGINE, options, world);
  const joined = sameBoard(setup.board, world.setup.board) ? undefined : joinAcrossSeams(world);
  const moveJoined = (cells: LiveCell[]) => {
    const board = { ...world.setup.board, edges: "infinite" } as const;
    const onPlane = FULL_ENGINE.store({ ...world.setup, board }, runsOfCells(cells));
    return moveWorld(FULL_ENGINE, setup, onPlane);
  };
  return (
    (joined && attempt(() => moveJoined(joined)).value) ?? moveWorld(FULL_ENGINE, setup, world)
  );
}

/**
 * Returns the cells with each object in one piece, if any object crosses a seam. Some then lie
 * beyond the board.
 */
function joinAcrossSeams(world: BaseWorld): LiveCell[] | undefined {
  const { edges, extent, population } = world;
  if (!["torus", "klein", "tube"].includes(edges) || population > MAX_POPULATION) return;
  const cells = [...world.cells()].map((cell) => liveCell(...cell, world.read(...cell)));
  const places = traceLonePattern(world, cells) ?? traceObjectsAtSeams(world, cells);
  const joined = cells.map((cell) => places.get(keyOf(cell)) ?? cell);
  return joined.every(([x, y]) => contains(extent, x, y)) ? undefined : joined;
}

/**
 * Traces all the cells as one pattern, so that the board is not cut open at a gap inside that
 * pattern.
 */
function traceLonePattern(world: BaseWorld, cells: LiveCell[]) {
  if (!cells[0] || cells.length > MAX_OBJECT_CELLS) return;
  for (const distance of PART_DISTANCES) {
    const places = traceObject(world, cells[0], distance, new Set());
    if (places?.size === cells.length) return places;
  }
}

/** Traces each group of cells that are near enough to a seam, and to each other, to interact. */
function traceObjectsAtSeams(world: BaseWorld, cells: LiveCell[]) {
  const reach = 2 * world.setup.rule.range;
  const [places, seen] = [new Map<string, LiveCell>(), new Set<string>()];
  for (const cell of cells) {
    if (seen.has(keyOf(cell)) || encloses(world.extent, squareAround(placeOf(cell), reach)))
      continue;
    traceObject(world, cell, reach, seen)?.forEach((place, key) => places.set(key, place));
  }
  return places;
}

const keyOf = ([x, y]: LiveCell) => `${x},${y}`;

/**
 * Follows an object from one of its cells, across any seams, and adds its cells to `seen`. Returns
 * the place of each cell relative to the first, unless the cells reach around the board or are too
 * many.
 */
function traceObject(world: BaseWorld, first: LiveCell, reach: number, seen: Set<string>) {
  const places = new Map([[keyOf(first), first]]);
  let isObject = true;
  for (const [left, top] of places.values()) {
    forEachCell(squareAround([left, top], reach), (x, y) => {
      const cell = contains(world.extent, x, y)
        ? ([x, y] as const)
        : cellBeyond(world.setup.board, x, y)!;
      const state = world.read(...cell);
      if (!state) return;
      const known = places.get(keyOf(cell));
      if (known ? known[0] !== x || known[1] !== y : seen.has(keyOf(cell))) isObject = false;
      else if (!known) places.set(keyOf(cell), liveCell(x, y, state));
    });
    isObject &&= places.size <= MAX_OBJECT_CELLS;
    if (!isObject) break;
  }
  for (const key of places.keys()) seen.add(key);
  return isObject ? places : undefined;
}
