// Helpers that boards and figures share to draw children over a picture.
import type { Geometry } from "../geometry.js";

/** On hexagons, children are drawn in slanted cell coordinates. `UPRIGHT` undoes that transform. */
export const SLANTED = `matrix(1 0 -0.5 ${Math.sqrt(3) / 2} 0 0)`;
export const UPRIGHT = `matrix(1 0 ${1 / Math.sqrt(3)} ${2 / Math.sqrt(3)} 0 0)`;

/** The style of an element that covers the whole picture. */
export const OVER_PICTURE = {
  position: "absolute",
  inset: 0,
  width: "100%",
  height: "100%",
  pointerEvents: "none",
} as const;

const ASSUMED_WIDTH_PX = 480;

/** Estimates the CSS pixels per drawing unit of a picture that has not been measured. */
export const guessScale = ({ home }: Geometry, cellSize: number | undefined) =>
  cellSize ?? ASSUMED_WIDTH_PX / home.width;
