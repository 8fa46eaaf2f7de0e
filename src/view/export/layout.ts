import { grow, middleOf, type Rect } from "../../core/rect.js";
import { acrossBoard } from "../../core/rules/board.js";
import { geometryOf, projectRect, rectAround } from "../geometry.js";
import { checkRect, drawnRect } from "../interaction/views.js";
import { checkLook, checkPositive } from "../look.js";
import type { Colors } from "../theme.js";
import type { FrameRange } from "./frame-range.js";
import type { AnimationOptions } from "./options.js";

const DEFAULT_CELL_SIZE = 16;
/**
 * The default limit on a picture's longer side in pixels, and the limit on an SVG's side in drawn
 * cells.
 */
export const MAX_PICTURE_SIDE = 2048;
/** The number of dead cells to show around the live cells on the plane. */
const PADDING_CELLS = 2;
/**
 * A very large view is padded to this aspect ratio, so that a row of spaceships does not give a
 * picture one pixel high.
 */
const MAX_ASPECT_RATIO = 8;

/** Validates the options, and returns the view, size and colors of an exported picture. */
export function layOutExport(
  range: FrameRange,
  options: AnimationOptions,
  longestSide = MAX_PICTURE_SIDE,
) {
  const world = range.first;
  const geometry = geometryOf(world.setup.board, world.setup.rule.neighborhood);
  const bounds = geometry.outline ? null : range.bounds;
  const usualView = bounds
    ? padded(projectRect(geometry, acrossBoard(geometry.board, grow(bounds, PADDING_CELLS))))
    : geometry.home;
  const view = options.view ? drawnRect(geometry, checkRect("view", options.view)) : usualView;

  const fitting = longestSide / Math.max(view.width, view.height);
  const usual = Math.min(DEFAULT_CELL_SIZE, Math.floor(fitting) || fitting);
  const { cellSize = usual, cellShape = "square", grid = true, speed = 10, colorBy } = options;
  checkLook({ colorBy, cellShape, cellSize });
  checkPositive("speed", speed);
  const { alive = "#058783", dead = "#ffffff", grid: lines = "#e3e6e9" } = options.colors ?? {};
  const colors: Colors = { alive, dead, grid: lines };

  const pixels = (length: number) => Math.max(1, Math.round(length * cellSize));
  const [width, height] = [pixels(view.width), pixels(view.height)];
  return { range, geometry, view, width, height, cellSize, cellShape, grid, colors, speed };
}

export type ExportLayout = ReturnType<typeof layOutExport>;

function padded(view: Rect): Rect {
  const longest = Math.max(view.width, view.height);
  if (longest <= MAX_PICTURE_SIDE) return view;
  const minSide = longest / MAX_ASPECT_RATIO;
  return rectAround(middleOf(view), Math.max(view.width, minSide), Math.max(view.height, minSide));
}
