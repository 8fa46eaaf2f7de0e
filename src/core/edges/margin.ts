import { SHIP_GAPS } from "../objects/find-objects.js";
import { floodFill } from "../objects/flood-fill.js";
import { Bitmap } from "../patterns/bitmap.js";
import type { Rect } from "../rect.js";
import type { Boundary, EdgeEdit } from "../storage/boundary.js";
import { BaseWorld } from "../world/base-world.js";
import { costOfRim, rimCells } from "./rim.js";

/** A hidden margin around the board. Objects are removed when they reach its outer edge. */
export const MARGIN: Boundary = { beyond: () => 0, beforeStep: removeDeparted };

/** The cost of the flood fills, for each byte of the board. */
const SEARCH_COST = 5;

/** Removes each whole object that has crossed the hidden margin and has no visible cell left. */
function removeDeparted(world: BaseWorld): EdgeEdit {
  let departing = rimCells(world);
  if (!departing.length) return { cost: costOfRim(world) };
  const cost = costOfRim(world) + 1000 + world.bytes * SEARCH_COST;

  const { extent, storedExtent } = world;
  const cellsIn = (area: Rect) => {
    const bitmap = new Bitmap(storedExtent);
    world.forEachWord(bitmap.add, area);
    return bitmap;
  };
  const [live, inSight] = [cellsIn(storedExtent), cellsIn(extent)];
  const departed: Bitmap[] = [];
  // Cells that a narrow gap links to the visible cells are also linked by a wider gap, so `inSight`
  // is reused.
  for (const gap of SHIP_GAPS) {
    floodFill(inSight, live, gap);
    departing = departing.filter(([x, y]) => !inSight.has(x, y));
    if (!departing.length) break;
    const seeds = new Bitmap(storedExtent);
    for (const [x, y] of departing) seeds.add(x, y);
    departed.push(floodFill(seeds, live, gap));
  }
  if (!departed.length) return { cost };
  return { erase: (visit) => departed.forEach(({ runs }) => runs(visit)), cost };
}
