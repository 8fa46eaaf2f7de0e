import type { LifeBoardProps, LifeOptions } from "react-lifeboard";

/** The props of a board that holds its own game. */
export type BoardArgs = LifeOptions &
  Pick<LifeBoardProps, "camera" | "cellShape" | "cellSize" | "grid" | "trail" | "renderer">;

/** Parts a board's props into what `useLife` takes and how it looks. */
export function partArgs({
  camera,
  cellShape,
  cellSize,
  grid,
  trail,
  renderer,
  ...options
}: BoardArgs) {
  return { options, look: { camera, cellShape, cellSize, grid, trail, renderer } };
}

// An arg comes back from the address only if its type is a plain one.
export const text = { control: "text", type: "string" } as const;
export const number = { control: "number", type: "number" } as const;
const flag = { control: "boolean", type: "boolean" } as const;
export const someOf = (...options: string[]) =>
  ({ control: "check", options, type: { name: "array", value: { name: "string" } } }) as const;
const oneOf = (...options: string[]) => ({ control: "select", options, type: "string" }) as const;

export const BOARD_ARG_TYPES = {
  pattern: text,
  rule: text,
  edges: oneOf(
    "torus",
    "dead",
    "alive",
    "bounce",
    "margin",
    "infinite",
    "sphere",
    "klein",
    "cross-surface",
  ),
  width: number,
  height: number,
  startAt: number,
  speed: number,
  camera: oneOf("fixed", "follow", "fit", "split"),
  cellShape: oneOf("square", "round"),
  grid: flag,
  trail: flag,
};
