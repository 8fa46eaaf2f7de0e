// The path from single cells to the whole pattern. A zoom level is 0 at one end and 1 at the other.
import type { Rect } from "react-lifeboard/core";

/** A metapixel is this many cells wide, and takes this many generations to compute its next state. */
export const METAPIXEL_SIDE = 2048;
export const METAPIXEL_PERIOD = 35_328;

/** The board's shape. */
export const WINDOW = { width: 160, height: 100 };

/** The two ends of the path. Each has the middle and the width of its view, and a speed that suits it. */
const NEAR = { x: -8270, y: -10_160, width: 160, speed: 20 };
const FAR = { x: -1024, y: -1024, width: 52_000, speed: 1.5 * METAPIXEL_PERIOD };

const interpolateFactor = (from: number, to: number, level: number) => from * (to / from) ** level;

export function viewAt(level: number): Rect {
  const width = interpolateFactor(NEAR.width, FAR.width, level);
  const height = (width * WINDOW.height) / WINDOW.width;
  // Moving in proportion to the width keeps one point of the picture still.
  const share = (width - NEAR.width) / (FAR.width - NEAR.width);
  const [x, y] = [NEAR.x + share * (FAR.x - NEAR.x), NEAR.y + share * (FAR.y - NEAR.y)];
  return { x: x - width / 2, y: y - height / 2, width, height };
}

const findLevel = ({ width }: Rect) =>
  Math.log(width / NEAR.width) / Math.log(FAR.width / NEAR.width);
export const levelOf = (view: Rect) => Math.min(1, Math.max(0, findLevel(view)));

/** How long a zoom from one end to the other takes. */
const GLIDE_SECONDS = 24;

/** Returns how far a view is from the path, as a share of its width. */
function getDetour(view: Rect): number {
  const { x, y } = viewAt(findLevel(view));
  return Math.hypot(view.x - x, view.y - y) / view.width;
}

/** Moves a view toward a level. A view that the visitor has moved also returns to the path. */
export function glide(view: Rect, goal: number, seconds: number): Rect {
  const [level, most] = [findLevel(view), seconds / GLIDE_SECONDS];
  const [from, to] = [viewAt(level), viewAt(level + Math.max(-most, Math.min(goal - level, most)))];
  const kept = Math.exp(-1.5 * seconds);
  return { ...to, x: to.x + kept * (view.x - from.x), y: to.y + kept * (view.y - from.y) };
}

export const hasArrived = (view: Rect, goal: number) =>
  Math.abs(findLevel(view) - goal) < 1e-6 && getDetour(view) < 0.005;

/** Returns the generations a second at which the things in view move at a pace that the eye can follow. */
export const speedAt = (level: number) =>
  Math.round(interpolateFactor(NEAR.speed, FAR.speed, level));

export function describeView(view: Rect): string {
  const level = levelOf(view);
  if (level < 0.55 && getDetour(view) > 0.5)
    return "Much of a metapixel is empty. Zoom in returns to a busy part.";
  if (level < 0.2) return "Gliders and other small spaceships carry signals between the parts.";
  if (level < 0.55) return "Streams of spaceships fill a metapixel that is on.";
  if (level < 0.8) return "Each metapixel counts its neighbors, and switches itself on or off.";
  return "Together they play Life. This pattern is Kok's galaxy, which repeats every 8 steps.";
}
