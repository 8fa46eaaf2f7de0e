import { checkChoice } from "../../core/checks.js";
import { fail, quote } from "../../core/errors.js";
import { grow, middleOf, type Rect } from "../../core/rect.js";
import { asBaseWorld } from "../../core/world/base-world.js";
import type { World } from "../../core/world/world.js";
import { cutOf } from "../cut.js";
import { geometryOf, projectRect, rectAround } from "../geometry.js";
import { CELL_GAP, CELL_SHAPES, type CellShape, type Colors } from "../theme.js";

/** How an exported picture looks. */
export interface ExportOptions {
  /** A cell's width in pixels. The default is 16, or less to keep the picture within 2,048 a side. */
  cellSize?: number;
  /** The shape of live cells on the square grid. The default is `"square"`. */
  cellShape?: CellShape;
  /** Whether to draw grid lines, where cells are large enough for them. The default is true. */
  grid?: boolean;
  /** Plain CSS colours, without `var()`. The default is teal on white; `dead` may be `"transparent"`. */
  colors?: { alive?: string; dead?: string; grid?: string };
}

const USUAL_CELL_SIZE = 16;
/** The longest side of a picture in pixels unless asked otherwise, and of an SVG in cells. */
export const LONGEST_SIDE = 2048;
/** Dead cells round the live ones on a plane. */
const SPACE = 2;
/** A plane seen from afar is padded to this shape, so that a line of ships is more than a hair. */
const MOST_OBLONG = 8;

/** Checks the options, and settles what a picture shows and how large it is. */
export function layOutExport(source: World, options: ExportOptions = {}) {
  const world = asBaseWorld(source);
  const geometry = geometryOf(world.setup.board, world.setup.rule.neighborhood);
  const bounds = geometry.outline ? null : world.bounds;
  const view = bounds ? padded(projectRect(geometry, grow(bounds, SPACE))) : geometry.home;

  const fitting = LONGEST_SIDE / Math.max(view.width, view.height);
  const usual = Math.min(USUAL_CELL_SIZE, Math.floor(fitting) || fitting);
  const { cellSize = usual, cellShape = "square", grid = true } = options;
  checkChoice("cellShape", cellShape, CELL_SHAPES);
  if (!(cellSize > 0 && cellSize < Infinity)) {
    fail("invalid-option", `cellSize must be a number above 0, not ${quote(cellSize)}.`);
  }
  const { alive = "#058783", dead = "#ffffff", grid: lines = "#e3e6e9" } = options.colors ?? {};
  const colors: Colors = { alive, dead, grid: lines };

  const pixels = (length: number) => Math.max(1, Math.round(length * cellSize));
  const [width, height] = [pixels(view.width), pixels(view.height)];
  const cut = cutOf(geometry, cellShape, 1 - CELL_GAP);
  return { world, geometry, view, width, height, cellSize, cellShape, cut, grid, colors };
}

function padded(view: Rect): Rect {
  const longest = Math.max(view.width, view.height);
  if (longest <= LONGEST_SIDE) return view;
  const least = longest / MOST_OBLONG;
  return rectAround(middleOf(view), Math.max(view.width, least), Math.max(view.height, least));
}
