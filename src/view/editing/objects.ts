// Finds and steps through the objects of a census.
import type { CensusEntry, CensusObject } from "../../core/objects/census.js";
import { contains, wrap, type Cell } from "../../core/rect.js";

export interface PlacedObject extends CensusObject {
  readonly entry: CensusEntry;
}

const placed = (entries: readonly CensusEntry[]): PlacedObject[] =>
  entries.flatMap((entry) => entry.objects.map((object) => ({ ...object, entry })));

const compare = (a: Cell, b: Cell) => a[1] - b[1] || a[0] - b[0];

const has = ({ cells }: CensusObject, cell: Cell) => cells.some((each) => !compare(each, cell));

/** Returns an object's first cell in reading order. */
const startOf = ({ cells }: CensusObject) =>
  cells.reduce((first, cell) => (compare(cell, first) < 0 ? cell : first));

/** Returns the object that includes a cell, or else the smallest object whose bounds contain it. */
export function objectAt(entries: readonly CensusEntry[], cell: Cell): PlacedObject | undefined {
  const objects = placed(entries);
  const around = objects
    .filter(({ bounds }) => contains(bounds, ...cell))
    .sort((a, b) => a.cells.length - b.cells.length);
  return objects.find((object) => has(object, cell)) ?? around[0];
}

/**
 * Returns the next or previous object from a cell in reading order, with its number and the total
 * count. The order wraps around at both ends.
 */
export function nextObject(entries: readonly CensusEntry[], cell: Cell, direction: 1 | -1) {
  const objects = placed(entries)
    .map((object) => ({ ...object, start: startOf(object) }))
    .sort((a, b) => compare(a.start, b.start));
  const here = objects.findIndex((object) => has(object, cell));
  const before = objects.filter(({ start }) => compare(start, cell) < 0).length;
  const index = wrap(here >= 0 ? here + direction : before - +(direction < 0), objects.length);
  return objects[index] && { object: objects[index], number: index + 1, count: objects.length };
}
