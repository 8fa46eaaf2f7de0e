import type { LifeBoardProps, LifeOptions } from "react-lifeboard";

const LOOK = [
  "camera",
  "cellShape",
  "cellSize",
  "cellGap",
  "cellColor",
  "colorBy",
  "grid",
  "trail",
  "renderer",
  "view",
] as const;

type Look = Pick<LifeBoardProps, (typeof LOOK)[number]>;

/** The props of a board that holds its own game. */
export type BoardArgs = LifeOptions & Look;

/** Splits a board's props into the options for `useLife` and the props that set its appearance. */
export function splitArgs(args: BoardArgs): { options: LifeOptions; look: Look } {
  const pick = (isLook: boolean) =>
    Object.fromEntries(
      Object.entries(args).filter(([name]) => LOOK.some((each) => each === name) === isLook),
    );
  return { options: pick(false), look: pick(true) };
}

// Storybook restores an arg from the URL only if the arg declares a simple type.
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
    "tube",
    "corridor",
  ),
  width: number,
  height: number,
  startAt: number,
  speed: number,
  loop: number,
  camera: oneOf("fixed", "follow", "fit", "split"),
  cellShape: oneOf("square", "round", "rounded"),
  cellGap: { control: { type: "range", min: 0, max: 0.9, step: 0.05 }, type: "number" } as const,
  colorBy: oneOf("age", "fate", "lineage"),
  grid: flag,
  trail: flag,
};
