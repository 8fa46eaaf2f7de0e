import type { LifeError } from "../../core/errors.js";
import { isBounded } from "../../core/rules/board.js";
import type { World } from "../../core/world/world.js";
import { formatCount } from "../format-count.js";
import type { InteractionLabels } from "../interaction/labels.js";

/** The texts of `LifeBoard`. Pass any of them in its `labels` prop. */
export interface LifeBoardLabels extends Partial<InteractionLabels> {
  /**
   * The accessible name of the pause button while the game is paused. A board defaults to `"Play"`.
   */
  play: string;
  /**
   * The accessible name of the pause button while the game plays. A board defaults to `"Pause"`.
   */
  pause: string;
  /** Returns the picture's text alternative. `name` is the pattern's name, if it has one. */
  board(world: World, name?: string): string;
  /**
   * Returns the text to show for an error. Use `error.code` to tell errors apart. Defaults to
   * `error.message`.
   */
  error(error: LifeError): string;
  /** The accessible name of the button that closes an error. Defaults to `"Close this message"`. */
  dismiss: string;
}

export const BOARD_LABELS: LifeBoardLabels = {
  play: "Play",
  pause: "Pause",
  board({ edges, width, height, generation, population }, name) {
    const place = isBounded({ edges })
      ? `a ${width} by ${height} board`
      : `an endless ${edges === "infinite" ? "plane" : edges}`;
    const cells = `${formatCount(population)} live cell${population === 1 ? "" : "s"}`;
    return `Game of Life${name ? `, ${name}` : ""}: ${cells} on ${place} at generation ${formatCount(generation)}`;
  },
  error: ({ message }) => message,
  dismiss: "Close this message",
};
