// Helpers for lists of cells that carry their states.
import type { Cell, LiveCell } from "./rect.js";

export const liveCell = (x: number, y: number, state = 1): LiveCell =>
  state > 1 ? [x, y, state] : [x, y];

export const placeOf = ([x, y]: LiveCell): Cell => [x, y];

/** Returns the cell at another position, with the same state. A cell without a state gets none. */
export const placedAt = <Placed extends LiveCell>(cell: Placed, x: number, y: number) =>
  liveCell(x, y, cell[2]) as Placed;

export const moved = <Moved extends LiveCell>(cells: readonly Moved[], dx: number, dy: number) =>
  cells.map((cell) => placedAt(cell, cell[0] + dx, cell[1] + dy));

/** Groups the positions of cells by state, in ascending order of state. */
export function byState(cells: readonly LiveCell[]): [state: number, places: Cell[]][] {
  const places: Cell[][] = [];
  for (const [x, y, state = 1] of cells) (places[state] ??= []).push([x, y]);
  return places.flatMap((list, state) => [[state, list]]);
}
