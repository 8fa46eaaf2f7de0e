import { bottomOf, contains, rightOf, type Cell, type Rect } from "../rect.js";
import type { BaseWorld } from "../worlds/base-world.js";

/** Live cells up to two apart share a neighbour, so they act on each other. */
export const TOUCHING = 2;

export interface SearchOptions {
  /** Cells up to this far apart belong together. */
  gap?: number;
  /** Where the search may go. */
  within?: (x: number, y: number) => boolean;
}

/** The groups of live cells that the seeds belong to, each once. The seeds must be alive. */
export function findObjects(
  world: BaseWorld,
  seeds: Iterable<Cell>,
  { gap = TOUCHING, within }: SearchOptions = {},
): Cell[][] {
  const { storedExtent } = world;
  const claimed = new Map<number, Set<number>>();
  const objects: Cell[][] = [];

  function claim(x: number, y: number, object: Cell[]) {
    const row = claimed.get(y) ?? new Set();
    if (row.has(x)) return;
    claimed.set(y, row.add(x));
    object.push([x, y]);
  }

  for (const seed of seeds) {
    const object: Cell[] = [];
    claim(...seed, object);
    // The loop also reaches the cells that it adds.
    for (const [cellX, cellY] of object) {
      for (let dy = -gap; dy <= gap; dy++) {
        for (let dx = -gap; dx <= gap; dx++) {
          const [x, y] = [cellX + dx, cellY + dy];
          if (contains(storedExtent, x, y) && world.read(x, y) && within?.(x, y) !== false) {
            claim(x, y, object);
          }
        }
      }
    }
    if (object.length) objects.push(object);
  }
  return objects;
}

/** The live cells in the outermost rows and columns of a bounded world's storage. */
export function rimCells(world: BaseWorld): Cell[] {
  const area = world.storedExtent;
  const sides: Rect[] = [
    { ...area, height: 1 },
    { ...area, width: 1 },
    { ...area, y: bottomOf(area) - 1, height: 1 },
    { ...area, x: rightOf(area) - 1, width: 1 },
  ];
  return sides.flatMap((side) => [...world.cells(side)]);
}
