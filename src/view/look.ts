import { checkChoice } from "../core/checks.js";
import type { WorldOptions } from "../core/create/world-options.js";
import { fail, quote } from "../core/errors.js";
import { isPattern } from "../core/patterns/pattern.js";
import type { World } from "../core/world/world.js";
import type { Loaded } from "../game/game-state.js";
import { CELL_SHAPES, type CellShape } from "./theme.js";

/** What the colours of cells tell. Later releases may add more. */
export type ColorBy = (typeof COLOR_SCHEMES)[number];
const COLOR_SCHEMES = ["age", "fate", "lineage"] as const;

/** What `cellColor` is told of a cell. */
export interface CellFacts {
  readonly x: number;
  readonly y: number;
  /** 0 dead, 1 alive, and above that dying, or alive in another color under Immigration and QuadLife. */
  readonly state: number;
  /** The generations that it has survived. It is 0 for a newborn or a dead cell. */
  readonly age: number;
  /** Its live neighbours. */
  readonly neighbors: number;
}

const CAMERA_MODES = ["fixed", "follow", "fit", "split"] as const;

/** How the window moves over a world that has no end. Later releases may add more. */
export type CameraMode = (typeof CAMERA_MODES)[number];

/** How a board looks. Changing these never restarts a game. */
export interface LookProps {
  /** How the window moves over a world that has no end. The default is `"follow"`, or `"fit"` for a huge pattern and for one of the library's that grows. */
  camera?: CameraMode;
  /** A cell's width in CSS pixels. Without it, the board is as wide as its container. */
  cellSize?: number;
  /** Whether cells that have died fade out over the next few pictures. Under a rule with dying cells, those are the trail. */
  trail?: boolean;
  /** `"auto"`, the default, draws up to 16,384 cells as SVG, and larger boards on a canvas. So it does while 32 boards or more play on screen at a speed of 30 or more. */
  renderer?: "auto" | "svg" | "canvas";
  /** Colours cells by their `"age"`, by their `"fate"` in the next generation, or by their `"lineage"` from the first objects. */
  colorBy?: ColorBy;
  /** Gives any CSS colour for a cell in view, live or dead, or nothing to leave it as it would be. */
  cellColor?: (cell: CellFacts) => string | false | null | undefined;
  /** The shape of cells on the square grid. The default is `"square"`. */
  cellShape?: CellShape;
  /** The space between two cells, as a share of a cell's width. The default is 0.1. */
  cellGap?: number;
  /** Whether to draw grid lines, or `"tiles"` to draw the dead cells instead. The default is true. */
  grid?: boolean | "tiles";
}

export function checkPositive(name: string, value: number): void {
  if (!(value > 0 && value < Infinity))
    fail("invalid-option", `${name} must be a number above 0, not ${quote(value)}.`);
}

/** Far more than any screen, and little enough to keep every width finite. */
const MAX_CELL_SIZE_PX = 1e6;

/** The check of each look prop, or null if any value will do. */
const CHECKS: {
  [Name in keyof Required<LookProps>]: ((value: Required<LookProps>[Name]) => unknown) | null;
} = {
  camera: (camera) => checkChoice("camera", camera, CAMERA_MODES),
  cellShape: (shape) => checkChoice("cellShape", shape, CELL_SHAPES),
  renderer: (renderer) => checkChoice("renderer", renderer, ["auto", "svg", "canvas"]),
  cellSize(size) {
    checkPositive("cellSize", size);
    if (size > MAX_CELL_SIZE_PX)
      fail("too-large", `cellSize must be at most ${MAX_CELL_SIZE_PX}, not ${size}.`);
  },
  colorBy: (scheme) => scheme && checkChoice("colorBy", scheme, COLOR_SCHEMES),
  cellColor(color) {
    if (color && typeof color !== "function")
      fail("invalid-option", `cellColor must be a function, not ${quote(color)}.`);
  },
  cellGap(gap) {
    if (!(typeof gap === "number" && gap >= 0 && gap < 1))
      fail("invalid-option", `cellGap must be 0 or more and below 1, not ${quote(gap)}.`);
  },
  grid: null,
  trail: null,
};

export const LOOK_PROP_NAMES = Object.keys(CHECKS) as (keyof LookProps)[];

export function checkLook(look: LookProps): void {
  for (const name of LOOK_PROP_NAMES) {
    if (look[name] !== undefined) CHECKS[name]?.(look[name] as never);
  }
}

/** Whether a look needs more than one color or an unusual cell style, and so the colorizer's code. */
export const needsColorizer = (look: LookProps, { states }: World) =>
  states > 2 ||
  !!(look.colorBy || look.cellColor) ||
  look.cellShape === "rounded" ||
  look.cellGap !== undefined ||
  look.grid === "tiles";

export const getCameraMode = ({ camera }: LookProps, loaded: Loaded | null): CameraMode =>
  camera ?? (loaded?.needsFit ? "fit" : "follow");

/** Returns the view that a pattern asks for, unless the look has a camera. */
export const getPreferredView = (pattern: WorldOptions["pattern"], { camera }: LookProps) =>
  !camera && isPattern(pattern) && pattern.view === "tight" ? ("tight" as const) : undefined;
