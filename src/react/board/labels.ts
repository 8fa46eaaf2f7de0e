import type { LifeError } from "../../core/errors.js";
import { isBounded } from "../../core/rules/board.js";
import type { World } from "../../core/world/world.js";
import { formatCount } from "../format-count.js";
import type { InteractionLabels } from "../interaction/labels.js";

/** The words of `LifeBoard`. */
export interface LifeBoardLabels extends Partial<InteractionLabels> {
  play: string;
  pause: string;
  /** The text alternative. `name` is the pattern's, if it has one. */
  board(world: World, name?: string): string;
  /** What is shown for bad input. `error.code` tells the kind. */
  error(error: LifeError): string;
  /** The button that closes an error. */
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
