// Brushes decide how a pointer stroke changes the cells that it crosses.
import type { Cell } from "../../core/rect.js";
import { isAlive } from "../../core/rules/states.js";
import { asBaseWorld } from "../../core/world/base-world.js";
import type { World } from "../../core/world/world.js";
import type { CellMapping } from "./positions.js";
import type { OnStroke } from "./stroke.js";

export type SetCells = (cells: Cell[], state: number, options: { merge: boolean }) => void;

/**
 * Returns a stroke that sets cells to the state `drawn`, or erases them if its first cell already
 * has that state. Without `drawn`, it sets state 1, or erases if its first cell is alive in any
 * color.
 */
export function createToggleStroke(world: World, set: SetCells, drawn?: number): OnStroke {
  const erasesFrom = (first: number) =>
    drawn ? first === drawn : isAlive(asBaseWorld(world).setup.rule, first);
  let state: number;
  return (cells, continued) => {
    state ??= erasesFrom(world.get(...cells[0]!)) ? 0 : (drawn ?? 1);
    set(cells, state, { merge: continued });
  };
}

/**
 * Returns random cells within `radius` of a cell. The density is chosen to give the most activity.
 */
export function scatter(
  { toPoint, toCell }: CellMapping,
  middle: Cell,
  radius: number,
  random = Math.random,
): Cell[] {
  const [x, y] = toPoint(middle);
  const around = Array.from({ length: Math.round(Math.PI * radius ** 2 * 0.5) }, () => {
    const [distance, angle] = [radius * Math.sqrt(random()), 2 * Math.PI * random()];
    return toCell([x + distance * Math.cos(angle), y + distance * Math.sin(angle)]);
  });
  return [middle, ...around.filter((cell) => cell !== undefined)];
}

/**
 * Returns a stroke that scatters cells in circles. The circles are at least `radius` apart, because
 * a slow drag would otherwise leave a solid band.
 */
export function createSprinkleStroke(
  mapping: CellMapping,
  radius: number,
  set: SetCells,
): OnStroke {
  let last: Cell | undefined;
  return (cells, continued) => {
    const scattered = cells.flatMap((cell) => {
      if (last && Math.hypot(cell[0] - last[0], cell[1] - last[1]) < radius) return [];
      return scatter(mapping, (last = cell), radius);
    });
    if (scattered.length) set(scattered, 1, { merge: continued });
  };
}
