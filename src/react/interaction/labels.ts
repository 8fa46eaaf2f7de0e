import type { Cell } from "../../core/rect.js";
import { getColor } from "../../core/rules/states.js";
import { asBaseWorld } from "../../core/world/base-world.js";
import type { World } from "../../core/world/world.js";
import { formatCount } from "../format-count.js";

/** The cell under the cursor. Its coordinates are already written out. */
export interface CursorReport {
  x: string;
  y: string;
  /** 0 dead, 1 alive, and above that dying, unless the cell has a `color`. */
  state: number;
  /** The color of a live cell under Immigration or QuadLife, from 1 to 4. It equals `state`. */
  color?: number;
  neighbors: number;
}

/** The words of a board that can take the focus. */
export interface InteractionLabels {
  /** Its name. */
  surface: string;
  /** The keys that screen readers are told of: for its cells, for its view, and for its view if the arrows are taken. */
  cellKeys: string;
  viewKeys: string;
  shiftedViewKeys: string;
  /** Shown when a finger drags a board that does not have the focus, and so scrolls the page. */
  touchHint: string;
  cursor(report: CursorReport): string;
}

export const INTERACTION_LABELS: InteractionLabels = {
  surface: "Game of Life board",
  cellKeys: "Arrows move the cursor, and Space presses a cell.",
  viewKeys: "Arrows pan, plus and minus zoom, and 0 resets the view.",
  shiftedViewKeys: "Shift and arrows pan, plus and minus zoom, and 0 resets the view.",
  touchHint: "Tap the board first, then drag",
  cursor: ({ x, y, state, color, neighbors }) =>
    `Column ${x}, row ${y}: ${color ? `alive, color ${color}` : (["dead", "alive"][state] ?? `dying, state ${state}`)}, ${neighbors} neighbour${neighbors === 1 ? "" : "s"}`,
};

export function reportOn(world: World, [x, y]: Cell, locale?: string): CursorReport {
  const state = world.get(x, y);
  const color = getColor(asBaseWorld(world).setup.rule, state);
  return {
    x: formatCount(x, locale),
    y: formatCount(y, locale),
    state,
    ...(color && { color }),
    neighbors: world.neighbors(x, y),
  };
}
