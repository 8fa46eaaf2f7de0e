import { COPY_COST, READ_COST, SLICE_COST, type Task } from "../budget.js";
import { liveCell } from "../live-cells.js";
import { contains, encloses, rectBetween, type Cell, type LiveCell, type Rect } from "../rect.js";
import { cellBeyond } from "../rules/board.js";
import { runToEnd } from "../work.js";
import type { BaseWorld } from "../world/base-world.js";
import { CellMap } from "./cell-map.js";

/** Live cells up to two ranges apart share a neighbour, so they act on each other. */
export const TOUCHING = 2;

/** The gaps to try in turn: the parts of a larger ship may lie further apart than cells that touch. */
export const SHIP_GAPS = [TOUCHING, 2 * TOUCHING];

/** Up to this reach, the cells round one are read one by one. */
const MAX_NEAR_REACH = 4;
/** The most cells of an area that are searched without a pause. */
const MAX_STRIP_CELLS = 2 ** 13;
const [SEED_COST, SCAN_COST] = [80, 50];

/** The cells that a search has gathered. */
interface Found {
  readonly cells: LiveCell[];
  /** False if they grew too many, or reached cells that an earlier search has gathered. */
  readonly whole: boolean;
}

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

  /** Adds a place to an object if it has a live cell. False if another has that already, or this one grows too large. */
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
   * A long reach is searched once for each small block of cells, and without what the blocks to the
   * left and above have covered. Cell by cell it would cost the square of the reach.
   */
  function* claimFar(object: LiveCell[], x: number, y: number, reach: number): Task<boolean> {
    const [column, row] = [Math.floor(x / side), Math.floor(y / side)];
    if (searched.get(column, row) === object) return true;
    searched.set(column, row, object);
    // The rest of a body that was too large ends here, before a scan of many words.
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

/** The groups of live cells that the seeds belong to, each once. The seeds must be alive. */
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
