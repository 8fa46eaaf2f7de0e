// Converts between the `view` prop, which is in cells, and a pane's view, which is in drawing
// units.
import { MAX_INTEGER } from "../../core/checks.js";
import { fail, quote } from "../../core/errors.js";
import { clamp, grow, middleOf, type Rect } from "../../core/rect.js";
import { drawnColumn, pictureOf, projectRect, rectAround, type Geometry } from "../geometry.js";
import { roundRect } from "../paths.js";
import type { Pane } from "../scene.js";

/**
 * The part of the world that a board shows: a rectangle `{ x, y, width, height }` in cells, or
 * `"tight"` to frame the pattern with a small margin.
 */
export type View = Rect | "tight";

export function checkRect(name: string, rect: Rect): Rect {
  for (const key of ["x", "y", "width", "height"] as const) {
    const [value, isSize] = [rect[key], key.length > 1];
    if (typeof value === "number" && Math.abs(value) <= 2 * MAX_INTEGER && (value > 0 || !isSize))
      continue;
    fail(
      "invalid-option",
      `${name}.${key} must be a number${isSize ? " above 0" : ""}, not ${quote(value)}.`,
    );
  }
  return rect;
}

export function checkView({ view, viewDuration }: { view?: View; viewDuration?: number }): void {
  if (viewDuration != null && !(Number.isFinite(viewDuration) && viewDuration >= 0))
    fail("invalid-option", `viewDuration must be 0 or more seconds, not ${quote(viewDuration)}.`);
  if (view == null || view === "tight") return;
  if (typeof view === "object") return void checkRect("view", view);
  fail("invalid-option", `view must be "tight" or { x, y, width, height }, not ${quote(view)}.`);
}

/** A hexagon's corners extend a sixth of a cell beyond its row and column. */
const reachOf = ({ hexagonal }: Geometry) => (hexagonal ? 1 / 6 : 0);

/** Returns the bounding box of a rectangle of cells, in drawing units. */
export function drawnRect(geometry: Geometry, cells: Rect): Rect {
  const [column, row] = middleOf(cells).map(Math.floor) as [number, number];
  const drawn = { ...cells, x: cells.x + drawnColumn(geometry, column, row) - column };
  return projectRect(geometry, grow(drawn, reachOf(geometry)));
}

/**
 * Returns the smallest pane that contains a rectangle of cells. If the pane has space left over, it
 * shifts to fill that space with the board where possible.
 */
export function paneAround(geometry: Geometry, cells: Rect): Pane {
  const { home, outline } = geometry;
  const box = drawnRect(geometry, cells);
  const zoom = Math.max(box.width / home.width, box.height / home.height);
  const view = rectAround(middleOf(box), home.width * zoom, home.height * zoom);

  function slide(start: "x" | "y", side: "width" | "height") {
    if (!outline || zoom > 1) return view[start];
    const onBoard = clamp(view[start], home[start], home[start] + home[side] - view[side]);
    return clamp(onBoard, box[start] + box[side] - view[side], box[start]);
  }
  return {
    frame: pictureOf(geometry),
    view: { ...view, x: slide("x", "width"), y: slide("y", "height") },
  };
}

/** Returns the rectangle of cells for a pane's view. This is the inverse of {@link paneAround}. */
export function cellsShown(geometry: Geometry, view: Rect): Rect {
  const { slant, rowHeight } = geometry;
  // The height is limited because, in a tall view of hexagons, the slant would make the width
  // negative.
  const height = Math.min(view.height / rowHeight, slant ? view.width : Infinity);
  const [middleX, middleY] = middleOf(view);
  const row = middleY / rowHeight;
  const cells = grow(
    rectAround([middleX + row * slant, row], view.width - height * slant, height),
    -reachOf(geometry),
  );
  return roundRect(cells);
}
