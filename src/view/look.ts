import { checkChoice } from "../core/checks.js";
import type { WorldOptions } from "../core/create/world-options.js";
import { fail, quote } from "../core/errors.js";
import { isPattern } from "../core/patterns/pattern.js";
import type { World } from "../core/world/world.js";
import type { Loaded } from "../game/game-state.js";
import { CELL_SHAPES, type CellShape } from "./theme.js";

/**
 * The name of a built-in way to color cells: `"age"`, `"fate"` or `"lineage"`. Later releases may
 * add more names.
 */
export type ColorBy = (typeof COLOR_SCHEMES)[number];
const COLOR_SCHEMES = ["age", "fate", "lineage"] as const;

/** The information about one cell that the `cellColor` function receives. */
export interface CellFacts {
  /** The cell's column. Columns increase to the right. */
  readonly x: number;
  /** The cell's row. Rows increase downward. */
  readonly y: number;
  /**
   * The cell's state: 0 is dead and 1 is alive. Higher states are dying cells or, under the
   * Immigration and QuadLife rules, live cells of another color.
   */
  readonly state: number;
  /** The number of generations that the cell has survived. It is 0 for a newborn or dead cell. */
  readonly age: number;
  /** The number of live neighbors that the cell has. */
  readonly neighbors: number;
}

const CAMERA_MODES = ["fixed", "follow", "fit", "split"] as const;

/**
 * How the view moves over an unbounded world. Later releases may add more modes.
 *
 * - `"fixed"` never moves.
 * - `"follow"` pans to keep the most active part of the pattern in view.
 * - `"fit"` pans and zooms out to show all live cells.
 * - `"split"` divides the picture into up to four panes when parts of the pattern move apart.
 */
export type CameraMode = (typeof CAMERA_MODES)[number];

/** The props that control how a board looks. Changing them never restarts the game. */
export interface LookProps {
  /**
   * How the view moves over an unbounded world: `"fixed"` never moves, `"follow"` pans with the
   * pattern, `"fit"` zooms out to show all live cells, and `"split"` shows distant parts in
   * separate panes. Defaults to `"follow"`, or to `"fit"` for huge patterns and for library
   * patterns that grow.
   */
  camera?: CameraMode;
  /** The width of one cell in CSS pixels. By default, the board is as wide as its container. */
  cellSize?: number;
  /**
   * Whether cells that have died fade out over the next three frames. Has no effect under a rule
   * with dying states, whose cells always fade. Defaults to `false`.
   */
  trail?: boolean;
  /**
   * Whether to draw the cells as SVG or on a canvas. Defaults to `"auto"`, which uses SVG for up to
   * 16,384 cells and a canvas for larger boards.
   */
  renderer?: "auto" | "svg" | "canvas";
  /**
   * Colors each cell by how long it has lived (`"age"`), by whether it is born, survives or dies in
   * the next generation (`"fate"`), or by the starting object that it descends from (`"lineage"`).
   * By default, cells have the theme's color.
   */
  colorBy?: ColorBy;
  /**
   * A function that is called for each visible cell, live or dead. Return a CSS color for the cell,
   * or `undefined` to keep its normal color.
   *
   * @example cellColor={({ state, neighbors }) => state === 1 && neighbors > 3 && "crimson"}
   */
  cellColor?: (cell: CellFacts) => string | false | null | undefined;
  /** The shape of each cell. Has no effect on a hexagonal grid. Defaults to `"square"`. */
  cellShape?: CellShape;
  /**
   * The gap between cells, as a fraction of the cell width: at least 0 and less than 1. Defaults to
   * 0.1.
   */
  cellGap?: number;
  /**
   * Whether to draw grid lines. `"tiles"` draws each dead cell as a faint tile instead. Defaults to
   * `true`.
   */
  grid?: boolean | "tiles";
}

export function checkPositive(name: string, value: number): void {
  if (!(value > 0 && value < Infinity))
    fail("invalid-option", `${name} must be a number above 0, not ${quote(value)}.`);
}

/** This limit is far larger than any screen, and keeps every computed width finite. */
const MAX_CELL_SIZE_PX = 1e6;

/** All that the library needs to know about a look prop, apart from how to draw it. */
interface LookDefinition<Value> {
  /** Throws a `LifeError` for an invalid value. */
  readonly check?: (value: Value) => unknown;
  /** Whether `applyLook` draws this value, so that the colorizer module has to be fetched. */
  readonly needsColorizer?: (value: Value) => unknown;
  /** Set if the picture can change from one generation to the next while no cell does. */
  readonly usesHistory?: true;
  /** Set if the prop does not apply to the repeating tile of a background's server HTML. */
  readonly skipsTile?: true;
}

const LOOKS: { [Name in keyof Required<LookProps>]: LookDefinition<Required<LookProps>[Name]> } = {
  camera: { check: (camera) => checkChoice("camera", camera, CAMERA_MODES) },
  cellShape: {
    check: (shape) => checkChoice("cellShape", shape, CELL_SHAPES),
    needsColorizer: (shape) => shape === "rounded",
  },
  renderer: { check: (renderer) => checkChoice("renderer", renderer, ["auto", "svg", "canvas"]) },
  cellSize: {
    check(size) {
      checkPositive("cellSize", size);
      if (size > MAX_CELL_SIZE_PX)
        fail("too-large", `cellSize must be at most ${MAX_CELL_SIZE_PX}, not ${size}.`);
    },
  },
  colorBy: {
    check: (scheme) => scheme && checkChoice("colorBy", scheme, COLOR_SCHEMES),
    needsColorizer: Boolean,
    usesHistory: true,
  },
  cellColor: {
    check(color) {
      if (color && typeof color !== "function")
        fail("invalid-option", `cellColor must be a function, not ${quote(color)}.`);
    },
    needsColorizer: Boolean,
    usesHistory: true,
    skipsTile: true,
  },
  cellGap: {
    check(gap) {
      if (!(typeof gap === "number" && gap >= 0 && gap < 1))
        fail("invalid-option", `cellGap must be at least 0 and less than 1, not ${quote(gap)}.`);
    },
    needsColorizer: () => true,
  },
  grid: { needsColorizer: (grid) => grid === "tiles", skipsTile: true },
  trail: { usesHistory: true },
};

export const LOOK_PROP_NAMES = Object.keys(LOOKS) as (keyof LookProps)[];

/** Returns the names of the props that are set. */
const listGiven = (look: LookProps) => LOOK_PROP_NAMES.filter((name) => look[name] !== undefined);

export function checkLook(look: LookProps): void {
  for (const name of listGiven(look)) LOOKS[name].check?.(look[name] as never);
}

/** Whether a world in a look has several colors or a custom cell style. */
export const needsColorizer = (look: LookProps, { states }: World) =>
  states > 2 || listGiven(look).some((name) => LOOKS[name].needsColorizer?.(look[name] as never));

export const usesHistory = (look: LookProps) =>
  LOOK_PROP_NAMES.some((name) => look[name] && LOOKS[name].usesHistory);

/** Returns the part of a look that applies to the repeating tile of a background. */
export const getTileLook = (look: LookProps): LookProps =>
  Object.fromEntries(
    listGiven(look).flatMap((name) => (LOOKS[name].skipsTile ? [] : [[name, look[name]]])),
  );

export const getCameraMode = ({ camera }: LookProps, loaded: Loaded | null): CameraMode =>
  camera ?? (loaded?.needsFit ? "fit" : "follow");

/** Returns `"tight"` if the pattern asks for that view and no `camera` prop overrides it. */
export const getPreferredView = (pattern: WorldOptions["pattern"], { camera }: LookProps) =>
  !camera && isPattern(pattern) && pattern.view === "tight" ? ("tight" as const) : undefined;
