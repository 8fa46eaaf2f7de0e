// Three kinds of point meet here: the page's, in CSS pixels; the picture's, which is as large as
// the home view and starts at 0,0; and the world's, in drawing units.
import {
  bottomOf,
  clamp,
  contains,
  grow,
  intersection,
  middleOf,
  rightOf,
} from "../../core/rect.js";
import type { Rect, Size } from "../../core/rect.js";
import { extentOf } from "../../core/rules/board.js";
import { pictureOf, projectRect, rectAround, type Point } from "../geometry.js";
import type { Pane, Scene } from "../scene.js";

/** A drag, pinch or turn of the wheel, in the picture: what was at `from` goes to `to`, enlarged. */
export interface ViewMove {
  readonly from: Point;
  readonly to: Point;
  readonly scale: number;
}

/** The fewest cells that can fill the picture's longer side. */
const MIN_CELLS_IN_VIEW = 6;
/** The most that a bounded board and a plane can shrink. A plane can always show all its cells. */
const MAX_ZOOM_OUT_ON_BOARD = 2;
const MAX_ZOOM_OUT_ON_PLANE = 256;
const REACH = 2 ** 53;

/** Returns the point that lies in `to` as a given point lies in `from`. */
export const mapPoint = (from: Rect, to: Rect, [x, y]: Point): Point => [
  to.x + ((x - from.x) * to.width) / from.width,
  to.y + ((y - from.y) * to.height) / from.height,
];

export const toWorld = ({ frame, view }: Pane, point: Point) => mapPoint(frame, view, point);
export const toPicture = ({ frame, view }: Pane, point: Point) => mapPoint(view, frame, point);

/** The CSS pixels to a unit of a picture that fits in a box, or covers it. */
export const scaleIn = ({ geometry: { home }, cover }: Scene, box: Size) =>
  (cover ? Math.max : Math.min)(box.width / home.width, box.height / home.height);

/** The part of the picture, or the room round it too, that a box shows. */
export function pictureIn(scene: Scene, box: Size): Rect {
  const scale = scaleIn(scene, box);
  return rectAround(middleOf(pictureOf(scene.geometry)), box.width / scale, box.height / scale);
}

export const fromPage = (scene: Scene, box: Rect, point: Point) =>
  mapPoint(box, pictureIn(scene, box), point);

export const paneUnder = (panes: readonly Pane[], point: Point) =>
  panes.find(({ frame }) => contains(frame, ...point));

export const paneShowing = (panes: readonly Pane[], point: Point) =>
  panes.find(({ view }) => contains(view, ...point));

/** The single pane that results from moving a picture by hand. Of several, the one that was touched. */
export function movePane(scene: Scene, { from, to, scale }: ViewMove): Pane {
  const { geometry, panes, world } = scene;
  const pane = paneUnder(panes, from) ?? panes[0]!;
  const frame = pictureOf(geometry);

  const before = pane.view.width / pane.frame.width;
  const nearest = MIN_CELLS_IN_VIEW / Math.max(frame.width, frame.height);
  const bounds = geometry.outline ? null : world.bounds;
  const holdingAll = bounds
    ? (bounds.width + bounds.height) / Math.min(frame.width, frame.height)
    : 0;
  const furthest = geometry.outline
    ? MAX_ZOOM_OUT_ON_BOARD
    : Math.max(MAX_ZOOM_OUT_ON_PLANE, 2 * holdingAll);
  const zoom = clamp(before / scale, Math.min(nearest, before), Math.max(furthest, before));

  // The middle of the view stays on the board, so that the board cannot be lost.
  const room = geometry.outline
    ? geometry.home
    : intersection(grow(frame, REACH), projectRect(geometry, extentOf(geometry.board)));
  const [heldX, heldY] = toWorld(pane, from);
  const middle: Point = [
    clamp(heldX + (frame.width / 2 - to[0]) * zoom, room.x, rightOf(room)),
    clamp(heldY + (frame.height / 2 - to[1]) * zoom, room.y, bottomOf(room)),
  ];
  return { frame, view: rectAround(middle, frame.width * zoom, frame.height * zoom) };
}

/** The move that brings the middle of a cell well into a pane, unless the cell is in sight. */
export function moveToReveal(pane: Pane, [x, y]: Point): ViewMove | undefined {
  if (contains(grow(pane.view, -0.4), x, y)) return;
  const inner = grow(pane.view, -1);
  const inside: Point = [clamp(x, inner.x, rightOf(inner)), clamp(y, inner.y, bottomOf(inner))];
  const from = middleOf(pane.frame);
  const [[fromX, fromY], [toX, toY]] = [toPicture(pane, [x, y]), toPicture(pane, inside)];
  return { from, to: [from[0] + toX - fromX, from[1] + toY - fromY], scale: 1 };
}
