// What a stroke does to the cells.
import type { Cell } from "../../core/rect.js";
import { isAlive } from "../../core/rules/states.js";
import { asBaseWorld } from "../../core/world/base-world.js";
import type { World } from "../../core/world/world.js";
import type { CellMapping } from "./positions.js";
import type { OnStroke } from "./stroke.js";

export type SetCells = (cells: Cell[], state: number, options: { merge: boolean }) => void;

/**
 * A stroke that draws in a state, or erases if it starts on a cell that has that already. Without a
 * state, it draws state 1, and erases if it starts on a live cell of any color.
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

/** Random cells of the disc round a cell. So many make the liveliest soup. */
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

/** A stroke that scatters cells. Its discs only just overlap, or a slow hand would leave a solid band. */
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
