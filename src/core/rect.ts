/** The position of a cell as `[x, y]`. x increases to the right, and y increases downward. */
export type Cell = readonly [x: number, y: number];

/** A cell that is not dead: its position, and its state if that is not 1. */
export type LiveCell = readonly [x: number, y: number, state?: number];

/** A rectangle, given by its top left corner and its size. For a world, the unit is one cell. */
export interface Rect {
  /** The left edge. */
  readonly x: number;
  /** The top edge. */
  readonly y: number;
  /** The distance from the left edge to the right edge. */
  readonly width: number;
  /** The distance from the top edge to the bottom edge. */
  readonly height: number;
}

export const clamp = (value: number, min: number, max: number) =>
  Math.min(Math.max(value, min), max);

/** Returns `value` modulo `size`, which is never negative. */
export const wrap = (value: number, size: number) => ((value % size) + size) % size;

export const rectBetween = (left: number, top: number, right: number, bottom: number): Rect => ({
  x: left,
  y: top,
  width: right - left,
  height: bottom - top,
});

export const rightOf = (rect: Rect) => rect.x + rect.width;
export const bottomOf = (rect: Rect) => rect.y + rect.height;
export const middleOf = (rect: Rect): Cell => [rect.x + rect.width / 2, rect.y + rect.height / 2];

export const grow = (rect: Rect, by: number) =>
  rectBetween(rect.x - by, rect.y - by, rightOf(rect) + by, bottomOf(rect) + by);

/** Returns the square of cells that are at most `reach` cells from a cell. */
export const squareAround = ([x, y]: Cell, reach: number) =>
  grow({ x, y, width: 1, height: 1 }, reach);

export const union = (a: Rect, b: Rect) =>
  rectBetween(
    Math.min(a.x, b.x),
    Math.min(a.y, b.y),
    Math.max(rightOf(a), rightOf(b)),
    Math.max(bottomOf(a), bottomOf(b)),
  );

/** If the rectangles do not overlap, the result's width or height is 0 or less. */
export const intersection = (a: Rect, b: Rect) =>
  rectBetween(
    Math.max(a.x, b.x),
    Math.max(a.y, b.y),
    Math.min(rightOf(a), rightOf(b)),
    Math.min(bottomOf(a), bottomOf(b)),
  );

export function overlaps(a: Rect, b: Rect): boolean {
  const { width, height } = intersection(a, b);
  return width > 0 && height > 0;
}

export const contains = (rect: Rect, x: number, y: number) =>
  x >= rect.x && y >= rect.y && x < rightOf(rect) && y < bottomOf(rect);

export const encloses = (outer: Rect, inner: Rect) =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  rightOf(inner) <= rightOf(outer) &&
  bottomOf(inner) <= bottomOf(outer);

/** Returns the bounding box of one or more cells. */
export function boundsOf(cells: readonly LiveCell[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of cells) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = Math.max(bottom, y + 1);
  }
  return rectBetween(left, top, right, bottom);
}

export type Size = Pick<Rect, "width" | "height">;

/** Returns a rectangle of the given size, with its top left at 0,0. */
export const areaOf = ({ width, height }: Size) => rectBetween(0, 0, width, height);

export function forEachCell(
  { x, y, width, height }: Rect,
  visit: (x: number, y: number) => void,
): void {
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) visit(x + column, y + row);
  }
}
