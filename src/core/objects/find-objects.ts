import { contains, type Cell } from "../rect.js";
import type { BaseWorld } from "../world/base-world.js";

/** Live cells up to two apart share a neighbour, so they act on each other. */
const TOUCHING = 2;

/** The gaps to try in turn: the parts of a larger ship may lie further apart than cells that touch. */
export const SHIP_GAPS = [TOUCHING, 2 * TOUCHING];

export interface SearchOptions {
  /** Cells up to this far apart belong together. */
  gap?: number;
  /** Where the search may go. */
  within?: (x: number, y: number) => boolean;
  /** Objects of more cells than this are left out, without being explored. */
  largest?: number;
}

/** The groups of live cells that the seeds belong to, each once. The seeds must be alive. */
export function findObjects(
  world: BaseWorld,
  seeds: Iterable<Cell>,
  { gap = TOUCHING, within, largest = Infinity }: SearchOptions = {},
): Cell[][] {
  const area = world.storedExtent;
  const owners = new Map<number, Map<number, Cell[]>>();

  /** Adds a cell to an object. False if another has it already, or this one grows too large. */
  function claim(x: number, y: number, object: Cell[]): boolean {
    const row = owners.get(y) ?? new Map<number, Cell[]>();
    if (row.has(x)) return row.get(x) === object;
    owners.set(y, row.set(x, object));
    return object.push([x, y]) <= largest;
  }

  function explore(object: Cell[]): boolean {
    // The loop also reaches the cells that it adds.
    for (const [cellX, cellY] of object) {
      // By offsets, because adding 1 to a coordinate near 2^53 may leave it as it was.
      for (let dy = -gap; dy <= gap; dy++) {
        for (let dx = -gap; dx <= gap; dx++) {
          const x = cellX + dx;
          const y = cellY + dy;
          if (!contains(area, x, y)) continue;
          if (world.read(x, y) && within?.(x, y) !== false && !claim(x, y, object)) return false;
        }
      }
    }
    return true;
  }

  const objects: Cell[][] = [];
  for (const [x, y] of seeds) {
    const object: Cell[] = [];
    if (claim(x, y, object) && explore(object)) objects.push(object);
  }
  return objects;
}
