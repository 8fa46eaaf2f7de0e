// A view is animated by an offset from the wanted view, which eases to zero. The animation therefore
// ends even if the wanted view is itself moving, as a camera's does.
import { middleOf } from "../../core/rect.js";
import { ease, restingAt, type Eased } from "../camera/easing.js";
import type { Pose } from "../camera/pose.js";
import { pictureOf, rectAround, type Geometry } from "../geometry.js";
import type { Pane } from "../scene.js";
import { toWorld } from "./viewport.js";

export interface ViewOffset extends Eased<Pose> {
  /** The length of the animation and the time that has passed, in seconds. */
  readonly duration: number;
  readonly elapsed: number;
}

export const DEFAULT_VIEW_SECONDS = 0.75;

const NONE: Pose = { x: 0, y: 0, zoom: 0 };
/** The seconds after which `ease` has covered all but a five-hundredth of the way. */
const EASED_SECONDS = 1.875;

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
  duration: number,
  offset: Eased<Pose> = restingAt(NONE),
): ViewOffset {
  const [before, after] = [poseOf(geometry, from), poseOf(geometry, to)];
  const add = ({ x, y, zoom }: Pose): Pose => ({
    x: x + before.x - after.x,
    y: y + before.y - after.y,
    zoom: zoom + before.zoom - after.zoom,
  });
  return { goal: NONE, via: add(offset.via), now: add(offset.now), duration, elapsed: 0 };
}

/** Advances the animation. Returns `undefined` once its time is over. */
export function easeOffset(offset: ViewOffset, seconds: number): ViewOffset | undefined {
  const { duration } = offset;
  const elapsed = offset.elapsed + seconds;
  if (elapsed >= duration) return;
  return { ...ease(offset, (seconds * EASED_SECONDS) / duration, NONE), duration, elapsed };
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
