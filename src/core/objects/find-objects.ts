import { liveCell } from "../live-cells.js";
import { contains, encloses, rectBetween, type Cell, type LiveCell } from "../rect.js";
import { cellBeyond } from "../rules/board.js";
import type { BaseWorld } from "../world/base-world.js";
import { CellMap } from "./cell-map.js";

/** Live cells up to two ranges apart share a neighbour, so they act on each other. */
export const TOUCHING = 2;

/** The gaps to try in turn: the parts of a larger ship may lie further apart than cells that touch. */
export const SHIP_GAPS = [TOUCHING, 2 * TOUCHING];

export interface SearchOptions {
  /** Cells up to so many of the rule's ranges apart belong together. A function gives each cell a reach of its own. */
  gap?: number | ((x: number, y: number) => number);
  /** Where the search may go. */
  within?: (x: number, y: number) => boolean;
  /** Objects of more cells than this are left out, without being explored. */
  largest?: number;
  /** Whether to go on across joined edges. An object then has coordinates beyond the board. */
  acrossSeams?: boolean;
}

/** The cell that a place stands for: itself, or the one across a seam. */
export function fold(world: BaseWorld, x: number, y: number): Cell | undefined {
  return contains(world.storedExtent, x, y) ? [x, y] : cellBeyond(world.setup.board, x, y);
}

/**
 * Returns a function that gathers the live cells linked to a live seed. They are not `whole` if
 * they grow too many, or reach cells that an earlier call has gathered.
 */
export function createFinder(
  world: BaseWorld,
  { gap = TOUCHING, within, largest = Infinity, acrossSeams }: SearchOptions = {},
) {
  const area = world.storedExtent;
  const { range } = world.setup.rule;
  const owners = new CellMap<LiveCell[]>();

  /** Adds a place to an object if it has a live cell. False if another has that already, or this one grows too large. */
  function claim(x: number, y: number, object: LiveCell[]): boolean {
    let [column, row] = [x, y];
    if (!contains(area, x, y)) {
      const beyond = acrossSeams && cellBeyond(world.setup.board, x, y);
      if (!beyond || !contains(area, ...beyond)) return true;
      [column, row] = beyond;
    }
    const state = world.read(column, row);
    if (!state || within?.(column, row) === false) return true;
    const owner = owners.get(column, row);
    if (owner) return owner === object;
    owners.set(column, row, object);
    return object.push(liveCell(x, y, state)) <= largest;
  }

  function claimEach(
    object: LiveCell[],
    left: number,
    top: number,
    width: number,
    height: number,
  ): boolean {
    // By offsets, because adding 1 to a coordinate near 2^53 may leave it as it was.
    for (let dy = 0; dy < height; dy++) {
      for (let dx = 0; dx < width; dx++) if (!claim(left + dx, top + dy, object)) return false;
    }
    return true;
  }

  const claimNear = (object: LiveCell[], x: number, y: number, reach: number) =>
    claimEach(object, x - reach, y - reach, 2 * reach + 1, 2 * reach + 1);

  const side = 1 + (range >> 3);
  const searched = new CellMap<LiveCell[]>();

  /**
   * A long reach is searched once for each small block of cells, a word at a time, and without what
   * the blocks to the left and above have covered. Cell by cell it would cost the square of the range.
   */
  function claimFar(object: LiveCell[], x: number, y: number, reach: number): boolean {
    const [column, row] = [Math.floor(x / side), Math.floor(y / side)];
    if (searched.get(column, row) === object) return true;
    searched.set(column, row, object);
    // The rest of a body that was too large ends here, before a scan that cannot be broken off.
    if (!claimNear(object, x, y, 1)) return false;
    const part = rectBetween(
      column * side + (searched.get(column - 1, row) === object ? reach : -reach),
      row * side + (searched.get(column, row - 1) === object ? reach : -reach),
      (column + 1) * side + reach,
      (row + 1) * side + reach,
    );
    if (acrossSeams && !encloses(area, part))
      return claimEach(object, part.x, part.y, part.width, part.height);
    let whole = true;
    world.runs(part)((left, top, length) => (whole &&= claimEach(object, left, top, length, 1)));
    return whole;
  }

  const claimAround = range > 1 ? claimFar : claimNear;

  function explore(object: LiveCell[]): boolean {
    // The loop also reaches the cells that it adds.
    for (const [x, y] of object) {
      const reach = range * (typeof gap === "number" ? gap : gap(x, y));
      if (!claimAround(object, x, y, reach)) return false;
    }
    return true;
  }

  return ([x, y]: LiveCell) => {
    const cells: LiveCell[] = [];
    return { cells, whole: claim(x, y, cells) && explore(cells) && cells.length > 0 };
  };
}

/** The groups of live cells that the seeds belong to, each once. The seeds must be alive. */
export function findObjects(
  world: BaseWorld,
  seeds: Iterable<LiveCell>,
  options?: SearchOptions,
): LiveCell[][] {
  const find = createFinder(world, options);
  const objects: LiveCell[][] = [];
  for (const seed of seeds) {
    const { cells, whole } = find(seed);
    if (whole) objects.push(cells);
  }
  return objects;
}
