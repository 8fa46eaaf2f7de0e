// Computes the position and zoom at which a pane shows its subject.
import { bottomOf, clamp, encloses, grow, middleOf, rightOf } from "../../core/rect.js";
import type { Rect, Size } from "../../core/rect.js";
import type { Axis, Point } from "../geometry.js";
import { ease, isResting, type Eased } from "./easing.js";
import { UNSETTLED_WEIGHT, type Subject } from "./subjects.js";

/**
 * The position and zoom of the whole picture over the world. A pane's frame only clips the picture,
 * so two panes with the same pose show one continuous image, wherever their divider is.
 */
export interface Pose {
  /** The world coordinates at the center of the picture. */
  readonly x: number;
  readonly y: number;
  /** World units per picture unit. A value above 1 is zoomed out. */
  readonly zoom: number;
}

/** A pane's frame, relative to the center of the picture. */
export type PaneFrame = Rect;

/** A pane that zooms keeps its view between these multiples of its subject's size. */
const MIN_ROOM = 1.25;
const MAX_ROOM = 1.5;
/** How far a pane may lag behind a moving subject, as a fraction of its view. */
const MAX_LAG = 0.25;
/**
 * A pane jumps to a goal that is more than this many views away, because panning would be a blur.
 */
const MAX_ANIMATED_VIEWS = 2;
/** While a pane zooms in, its zoom is at most this multiple of its goal's zoom. */
const MAX_ZOOM_LAG = 4;
const ROUNDING = 1e-6;

export const viewOf = ({ x, y, zoom }: Pose, frame: PaneFrame): Rect => ({
  x: x + frame.x * zoom,
  y: y + frame.y * zoom,
  width: frame.width * zoom,
  height: frame.height * zoom,
});

/** Returns the pose that puts a point of the world at the center of a frame. */
export function poseAt([x, y]: Point, zoom: number, frame: PaneFrame): Pose {
  const [left, top] = middleOf(frame);
  return { x: x - left * zoom, y: y - top * zoom, zoom };
}

/**
 * Returns a pose that shows a subject. It stays as close to `last` as possible, so that an
 * oscillating subject does not shake the view.
 */
export function frameSubject(
  subject: Subject,
  frame: PaneFrame,
  zooms: boolean,
  last?: Pose,
): Pose {
  const { box, middle, weight, velocity } = subject;
  const tight = zooms ? zoomToFit(box, frame) : 0;
  const zoom = Math.max(1, clamp(last?.zoom ?? 0, tight * MIN_ROOM, tight * MAX_ROOM));
  const lastMiddle = last && middleOf(viewOf(last, frame));

  function aim(axis: Axis, extent: number, view: number) {
    if (velocity && extent < view / 2) return middle[axis];
    const before = lastMiddle?.[axis];
    const stayNear = (anchor: number, tolerance: number) =>
      clamp(before ?? anchor, anchor - tolerance, anchor + tolerance);
    const spare = (view - extent) / 2;
    if (spare >= 0) return stayNear(middleOf(box)[axis], clamp(spare - view / 5, view / 20, spare));
    // If the subject does not fit, the pane shows the part that has not settled, or any part if all
    // has.
    if (weight >= UNSETTLED_WEIGHT) return stayNear(middle[axis], view / 7);
    return stayNear((before === undefined ? middle : middleOf(box))[axis], view / 4 - spare);
  }
  const x = aim(0, box.width, frame.width * zoom);
  return poseAt([x, aim(1, box.height, frame.height * zoom)], zoom, frame);
}

/**
 * Gives an animated pose a new goal. If the pose lags too far, it is also shifted by the distance
 * that the goal moved, up to `maxTravel`. The pane therefore keeps up with any spaceship, but still
 * pans smoothly to a new subject.
 */
export function retarget(
  pose: Eased<Pose>,
  goal: Pose,
  frame: PaneFrame,
  maxTravel: number,
): Eased<Pose> {
  const middleIn = (each: Pose) => middleOf(viewOf(each, frame));
  const [target, lastTarget] = [middleIn(goal), middleIn(pose.goal)];

  function pull(from: Pose): Pose {
    const shift = (axis: Axis, size: number) => {
      const offset = target[axis] - middleIn(from)[axis];
      const allowed = size * goal.zoom * MAX_LAG;
      const excess = offset - clamp(offset, -allowed, allowed);
      if (
        Math.abs(offset) >
        MAX_ANIMATED_VIEWS * Math.max(frame.width, frame.height) * Math.max(goal.zoom, from.zoom)
      )
        return excess;
      const moved = clamp(target[axis] - lastTarget[axis], -maxTravel, maxTravel);
      return clamp(excess, Math.min(0, moved), Math.max(0, moved));
    };
    return { ...from, x: from.x + shift(0, frame.width), y: from.y + shift(1, frame.height) };
  }
  const unchanged =
    target.every((at, axis) => at === lastTarget[axis]) && goal.zoom === pose.goal.zoom;
  return unchanged ? pose : { goal, via: pull(pose.via), now: pull(pose.now) };
}

/** Returns the zoom at which a box exactly fits in a frame. */
export const zoomToFit = (box: Size, frame: Size) =>
  Math.max(box.width / frame.width, box.height / frame.height);

/**
 * Zooms out and shifts an animated pose just enough to contain a box. It also applies
 * `MAX_ZOOM_LAG`.
 */
export function keepBoxInView(pose: Eased<Pose>, frame: PaneFrame, box: Rect): Eased<Pose> {
  const minZoom = zoomToFit(box, frame);
  function hold(from: Pose): Pose {
    const zoom = clamp(from.zoom, minZoom, Math.max(minZoom, MAX_ZOOM_LAG * pose.goal.zoom));
    const view = viewOf(from, frame);
    if (zoom === from.zoom && encloses(grow(view, ROUNDING), box)) return from;
    const [x, y] = middleOf(view);
    const [across, down] = [(frame.width * zoom) / 2, (frame.height * zoom) / 2];
    const middle: Point = [
      clamp(x, rightOf(box) - across, box.x + across),
      clamp(y, bottomOf(box) - down, box.y + down),
    ];
    return poseAt(middle, zoom, frame);
  }
  return isResting(pose) ? pose : { ...pose, via: hold(pose.via), now: hold(pose.now) };
}

export function easePose(pose: Eased<Pose>, seconds: number): Eased<Pose> {
  const near = 0.01 * pose.goal.zoom;
  return ease(pose, seconds, { x: near, y: near, zoom: near / 10 });
}
