import type { Cell } from "../../core/rect.js";
import type { World } from "../../core/world/world.js";
import { formatCount } from "../format-count.js";

/** The cell under the cursor. Its coordinates are already written out. */
export interface CursorReport {
  x: string;
  y: string;
  /** 0 dead, 1 alive, and above that dying. */
  state: number;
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
  cursor: ({ x, y, state, neighbors }) =>
    `Column ${x}, row ${y}: ${["dead", "alive"][state] ?? `dying, state ${state}`}, ${neighbors} neighbour${neighbors === 1 ? "" : "s"}`,
};

export const reportOn = (world: World, [x, y]: Cell, locale?: string): CursorReport => ({
  x: formatCount(x, locale),
  y: formatCount(y, locale),
  state: world.get(x, y),
  neighbors: world.neighbors(x, y),
});
