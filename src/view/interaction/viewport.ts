// This file converts between three coordinate systems. Page coordinates are CSS pixels. Picture
// coordinates start at 0,0 and span the size of `geometry.home`. World coordinates are drawing
// units.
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

/**
 * A drag, pinch or wheel movement in picture coordinates. The content at `from` moves to `to` and
 * is enlarged by `scale`.
 */
export interface ViewMove {
  readonly from: Point;
  readonly to: Point;
  readonly scale: number;
}

/** At maximum zoom, the picture's longer side shows this many cells. */
const MIN_CELLS_IN_VIEW = 6;
/**
 * The maximum zoom-out factors. The plane can exceed its limit if that is needed to show all cells.
 */
const MAX_ZOOM_OUT_ON_BOARD = 2;
const MAX_ZOOM_OUT_ON_PLANE = 256;
const REACH = 2 ** 53;

/** Maps a point in the rectangle `from` to the corresponding point in `to`. */
export const mapPoint = (from: Rect, to: Rect, [x, y]: Point): Point => [
  to.x + ((x - from.x) * to.width) / from.width,
  to.y + ((y - from.y) * to.height) / from.height,
];

export const toWorld = ({ frame, view }: Pane, point: Point) => mapPoint(frame, view, point);
export const toPicture = ({ frame, view }: Pane, point: Point) => mapPoint(view, frame, point);

/** Returns the CSS pixels per picture unit when the picture fits inside a box, or covers it. */
export const scaleIn = ({ geometry: { home }, cover }: Scene, box: Size) =>
  (cover ? Math.max : Math.min)(box.width / home.width, box.height / home.height);

/**
 * Returns the rectangle that a box shows, in picture coordinates. It can extend beyond the picture.
 */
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

/**
 * Returns the single pane that results from a user's pan or zoom. If there are several panes, the
 * one under the pointer is used.
 */
export function movePane(scene: Scene, { from, to, scale }: ViewMove): Pane {
  const { geometry, panes, world } = scene;
  const pane = paneUnder(panes, from) ?? panes[0]!;
  const frame = pictureOf(geometry);

  const before = pane.view.width / pane.frame.width;
  const minZoom = MIN_CELLS_IN_VIEW / Math.max(frame.width, frame.height);
  const bounds = geometry.outline ? null : world.bounds;
  const zoomToShowAll = bounds
    ? (bounds.width + bounds.height) / Math.min(frame.width, frame.height)
    : 0;
  const maxZoom = geometry.outline
    ? MAX_ZOOM_OUT_ON_BOARD
    : Math.max(MAX_ZOOM_OUT_ON_PLANE, 2 * zoomToShowAll);
  const zoom = clamp(before / scale, Math.min(minZoom, before), Math.max(maxZoom, before));

  // A view that is smaller than a bounded board stays on it, and a larger view keeps all of it. With
  // `cover`, the view's edges are cropped, so only its center stays on the board.
  const slack = scene.cover ? 1 : Math.abs(1 - zoom);
  const room = geometry.outline
    ? rectAround(middleOf(geometry.home), frame.width * slack, frame.height * slack)
    : intersection(grow(frame, REACH), projectRect(geometry, extentOf(geometry.board)));
  const [heldX, heldY] = toWorld(pane, from);
  const middle: Point = [
    clamp(heldX + (frame.width / 2 - to[0]) * zoom, room.x, rightOf(room)),
    clamp(heldY + (frame.height / 2 - to[1]) * zoom, room.y, bottomOf(room)),
  ];
  return { frame, view: rectAround(middle, frame.width * zoom, frame.height * zoom) };
}

/**
 * Returns the move that brings a cell's center into a pane, or `undefined` if the cell is already
 * visible.
 */
export function moveToReveal(pane: Pane, [x, y]: Point): ViewMove | undefined {
  if (contains(grow(pane.view, -0.4), x, y)) return;
  const inner = grow(pane.view, -1);
  const inside: Point = [clamp(x, inner.x, rightOf(inner)), clamp(y, inner.y, bottomOf(inner))];
  const from = middleOf(pane.frame);
  const [[fromX, fromY], [toX, toY]] = [toPicture(pane, [x, y]), toPicture(pane, inside)];
  return { from, to: [from[0] + toX - fromX, from[1] + toY - fromY], scale: 1 };
}
