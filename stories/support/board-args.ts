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

const text = { control: "text" } as const;
const number = { control: "number" } as const;
const flag = { control: "boolean" } as const;
const oneOf = (...options: string[]) => ({ control: "select", options }) as const;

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
