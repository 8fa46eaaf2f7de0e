import { COPY_COST, READ_COST, runToEnd, SLICE_COST, type Task } from "../task.js";
import { liveCell } from "../live-cells.js";
import { contains, encloses, rectBetween, type Cell, type LiveCell, type Rect } from "../rect.js";
import { cellBeyond } from "../rules/board.js";
import type { BaseWorld } from "../world/base-world.js";
import { CellMap } from "./cell-map.js";

/** Live cells up to two ranges apart share a neighbor, so they can interact. */
export const TOUCHING = 2;

/**
 * The gaps to try in turn: the parts of a larger ship may lie further apart than cells that touch.
 */
export const SHIP_GAPS = [TOUCHING, 2 * TOUCHING];

/** Up to this distance, the cells around a cell are read one at a time. */
const MAX_NEAR_REACH = 4;
/** The maximum number of cells that are searched without a yield. */
const MAX_STRIP_CELLS = 2 ** 13;
const [SEED_COST, SCAN_COST] = [80, 50];

/** The cells that a search has gathered. */
interface Found {
  readonly cells: LiveCell[];
  /** False if the search found too many cells, or reached cells that an earlier search found. */
  readonly whole: boolean;
}

export interface SearchOptions {
  /**
   * Cells belong together if they are at most this far apart, in multiples of the rule's range. A
   * function gives each cell its own distance.
   */
  gap?: number | ((x: number, y: number) => number);
  /** Whether the search may include a cell. */
  within?: (x: number, y: number) => boolean;
  /** The search stops at this many cells, and leaves a larger object out. */
  largest?: number;
  /**
   * Whether to continue across joined edges. An object may then have coordinates beyond the board.
   */
  acrossSeams?: boolean;
}

/**
 * Returns the cell that a position refers to: the position itself, or the cell across a joined
 * edge.
 */
export function fold(world: BaseWorld, x: number, y: number): Cell | undefined {
  return contains(world.storedExtent, x, y) ? [x, y] : cellBeyond(world.setup.board, x, y);
}

/** Returns a function that gathers the live cells linked to a live seed. */
export function createFinder(
  world: BaseWorld,
  { gap = TOUCHING, within, largest = Infinity, acrossSeams }: SearchOptions = {},
) {
  const area = world.storedExtent;
  const { range } = world.setup.rule;
  const owners = new CellMap<LiveCell[]>();
  /** The work that has not been charged yet. */
  let cost = 0;

  /**
   * Adds the cell at x,y to an object if it is not dead. Returns false if another object owns the
   * cell, or if this object grows too large.
   */
  function claim(x: number, y: number, object: LiveCell[]): boolean {
    let [column, row] = [x, y];
    cost += READ_COST;
    if (!contains(area, x, y)) {
      cost += 2 * READ_COST;
      const beyond = acrossSeams && cellBeyond(world.setup.board, x, y);
      if (!beyond || !contains(area, ...beyond)) return true;
      [column, row] = beyond;
    }
    const state = world.read(column, row);
    if (!state) return true;
    cost += within ? COPY_COST : READ_COST;
    if (within?.(column, row) === false) return true;
    const owner = owners.get(column, row);
    if (owner) return owner === object;
    cost += COPY_COST;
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
    // The loops count offsets, because adding 1 to a coordinate near 2^53 may not change it.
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
   * Searches a long distance once for each small block of cells, and skips the area that the blocks
   * to the left and above have covered. A search for each cell would cost the square of the
   * distance.
   */
  function* claimFar(object: LiveCell[], x: number, y: number, reach: number): Task<boolean> {
    const [column, row] = [Math.floor(x / side), Math.floor(y / side)];
    if (searched.get(column, row) === object) return true;
    searched.set(column, row, object);
    // Checking the adjacent cells first avoids a long scan for the rest of an object that was too
    // large.
    if (!claimNear(object, x, y, 1)) return false;
    const part = rectBetween(
      column * side + (searched.get(column - 1, row) === object ? reach : -reach),
      row * side + (searched.get(column, row - 1) === object ? reach : -reach),
      (column + 1) * side + reach,
      (row + 1) * side + reach,
    );
    const rows = Math.ceil(MAX_STRIP_CELLS / part.width);
    for (let top = 0; top < part.height; top += rows) {
      const strip = { ...part, y: part.y + top, height: Math.min(rows, part.height - top) };
      if (!claimArea(object, strip)) return false;
      if (cost > SLICE_COST) yield takeCharge();
    }
    return true;
  }

  /** Reads a word at a time, unless the area crosses a seam. */
  function claimArea(object: LiveCell[], part: Rect): boolean {
    if (acrossSeams && !encloses(area, part))
      return claimEach(object, part.x, part.y, part.width, part.height);
    cost += SCAN_COST + part.height * Math.ceil(part.width / 32);
    let whole = true;
    world.runs(part)((left, top, length) => (whole &&= claimEach(object, left, top, length, 1)));
    return whole;
  }

  function takeCharge() {
    const charge = { cost };
    cost = 0;
    return charge;
  }

  return function* find([seedX, seedY]: LiveCell): Task<Found> {
    const cells: LiveCell[] = [];
    cost += SEED_COST;
    let whole = claim(seedX, seedY, cells) && cells.length > 0;
    // The loop also reaches the cells that it adds.
    for (let at = 0; whole && at < cells.length; at++) {
      const [x, y] = cells[at]!;
      const reach = range * (typeof gap === "number" ? gap : gap(x, y));
      whole =
        range === 1 && reach <= MAX_NEAR_REACH
          ? claimNear(cells, x, y, reach)
          : yield* claimFar(cells, x, y, reach);
      if (cost > SLICE_COST) yield takeCharge();
    }
    if (cells.length || cost > SLICE_COST) yield takeCharge();
    return { cells, whole };
  };
}

/**
 * Returns the groups of live cells that contain the seeds, without duplicates. The seeds must be
 * alive.
 */
export function findObjects(
  world: BaseWorld,
  seeds: Iterable<LiveCell>,
  options?: SearchOptions,
): LiveCell[][] {
  const find = createFinder(world, options);
  const objects: LiveCell[][] = [];
  for (const seed of seeds) {
    const { cells, whole } = runToEnd(find(seed));
    if (whole) objects.push(cells);
  }
  return objects;
}
