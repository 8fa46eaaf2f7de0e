// A view is animated by an offset from the wanted view, which eases to zero. The animation therefore
// ends even if the wanted view is itself moving, as a camera's does.
import { middleOf } from "../../core/rect.js";
import { ease, isResting, restingAt, type Eased } from "../camera/easing.js";
import type { Pose } from "../camera/pose.js";
import { pictureOf, rectAround, type Geometry } from "../geometry.js";
import type { Pane } from "../scene.js";
import { toWorld } from "./viewport.js";

export type ViewOffset = Eased<Pose>;

const NONE: Pose = { x: 0, y: 0, zoom: 0 };
/** A view responds to user input this many times faster than a camera moves. */
const EASING_SPEEDUP = 2.5;

function poseOf(geometry: Geometry, pane: Pane): Pose {
  const [x, y] = toWorld(pane, middleOf(pictureOf(geometry)));
  return { x, y, zoom: pane.view.width / pane.frame.width };
}

/**
 * Returns the offset that keeps the picture unchanged when the wanted pane changes from `from` to
 * `to`.
 */
export function offsetAfter(
  geometry: Geometry,
  from: Pane,
  to: Pane,
  offset = restingAt(NONE),
): ViewOffset {
  const [before, after] = [poseOf(geometry, from), poseOf(geometry, to)];
  const add = ({ x, y, zoom }: Pose): Pose => ({
    x: x + before.x - after.x,
    y: y + before.y - after.y,
    zoom: zoom + before.zoom - after.zoom,
  });
  return { goal: NONE, via: add(offset.via), now: add(offset.now) };
}

/**
 * Advances the animation. Returns `undefined` once the offset is less than a thousandth of the
 * view.
 */
export function easeOffset(
  offset: ViewOffset,
  { view, frame }: Pane,
  seconds: number,
): ViewOffset | undefined {
  const near = view.width / 1000;
  const next = ease(offset, seconds * EASING_SPEEDUP, {
    x: near,
    y: near,
    zoom: near / frame.width,
  });
  return isResting(next) ? undefined : next;
}

export function applyOffset(geometry: Geometry, wanted: Pane, { now }: ViewOffset): Pane {
  const frame = pictureOf(geometry);
  const { x, y, zoom } = poseOf(geometry, wanted);
  // If the camera zooms in during the animation, the view must remain at least one cell wide.
  const scale = Math.max(zoom + now.zoom, Math.min(zoom, 1 / frame.width));
  return {
    frame,
    view: rectAround([x + now.x, y + now.y], frame.width * scale, frame.height * scale),
  };
}
