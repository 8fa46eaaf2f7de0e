import type { Cell } from "../../core/rect.js";
import { getColor } from "../../core/rules/states.js";
import { asBaseWorld } from "../../core/world/base-world.js";
import type { World } from "../../core/world/world.js";
import { formatCount } from "../format-count.js";

/** The facts about the cell under the keyboard cursor, for the `cursor` label. */
export interface CursorReport {
  /** The cell's column, already formatted as text. */
  x: string;
  /** The cell's row, already formatted as text. */
  y: string;
  /** The cell's state: 0 is dead and 1 is alive. A higher state is dying, unless `color` is set. */
  state: number;
  /**
   * The color of a live cell under the Immigration and QuadLife rules, from 1 to 4. It equals
   * `state`.
   */
  color?: number;
  /** The number of live neighbors. */
  neighbors: number;
}

/** The texts of an interactive board, which is one that can be focused. */
export interface InteractionLabels {
  /** The accessible name of an interactive board. Defaults to `"Game of Life board"`. */
  surface: string;
  /** The description of the keys that move the cursor and press a cell, for screen readers. */
  cellKeys: string;
  /** The description of the keys that pan and zoom, for screen readers. */
  viewKeys: string;
  /**
   * The description of the keys that pan and zoom on a board whose plain arrow keys move the
   * cursor, for screen readers.
   */
  shiftedViewKeys: string;
  /**
   * The hint shown when a finger drags a board that is not focused, so that the page scrolls
   * instead.
   */
  touchHint: string;
  /** Returns what screen readers announce for the cell under the keyboard cursor. */
  cursor(report: CursorReport): string;
}

export const INTERACTION_LABELS: InteractionLabels = {
  surface: "Game of Life board",
  cellKeys: "Arrows move the cursor, and Space presses a cell.",
  viewKeys: "Arrows pan, plus and minus zoom, and 0 resets the view.",
  shiftedViewKeys: "Shift and arrows pan, plus and minus zoom, and 0 resets the view.",
  touchHint: "Tap the board first, then drag",
  cursor: ({ x, y, state, color, neighbors }) =>
    `Column ${x}, row ${y}: ${color ? `alive, color ${color}` : (["dead", "alive"][state] ?? `dying, state ${state}`)}, ${neighbors} neighbor${neighbors === 1 ? "" : "s"}`,
};

export function getCursorReport(world: World, [x, y]: Cell, locale?: string): CursorReport {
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
