import { checkChoice } from "../core/checks.js";

const CORNERS = ["top-left", "top-right", "bottom-left", "bottom-right"] as const;

/** A corner of a board, figure or background, for the `pauseButton` prop. */
export type Corner = (typeof CORNERS)[number];

export function checkPauseButton(corner: Corner | false | undefined): void {
  if (corner) checkChoice("pauseButton", corner, CORNERS);
}

/** Returns the style that puts a positioned element in a corner, such as `{ top: 0, right: 0 }`. */
export const getOffsets = (corner: Corner) =>
  Object.fromEntries(corner.split("-").map((side) => [side, 0]));
