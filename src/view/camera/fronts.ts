// A front is an active part that keeps pushing one side of a pattern's bounds outward, such as the
// engine of a puffer. The bounds tell where it is, however many generations have passed.
import { bottomOf, clamp, middleOf, rightOf, type Rect } from "../../core/rect.js";
import { rectAround, type Axis, type Point } from "../geometry.js";
import type { AimInputs } from "./follow.js";
import { minBy, UNSETTLED_WEIGHT, type Subject } from "./subjects.js";

export interface Front {
  /** An index into `SIDES`. */
  readonly side: number;
  /** How far out that side of the bounds lies. */
  readonly reach: number;
  /** How far the side has recently outrun `MIN_SPEED`, as a share of the picture, up to 1. */
  readonly travel: number;
  readonly subject: Subject;
  /** How many pictures in a row have had no active part at this side. */
  readonly misses: number;
}

const SIDES: readonly { axis: Axis; sign: number; getReach: (box: Rect) => number }[] = [
  { axis: 0, sign: 1, getReach: rightOf },
  { axis: 0, sign: -1, getReach: ({ x }) => -x },
  { axis: 1, sign: 1, getReach: bottomOf },
  { axis: 1, sign: -1, getReach: ({ y }) => -y },
];

/** As shares of the picture: how near a front is to its side, and the room around it in view. */
const [MAX_GAP, ROOM_BEHIND, ROOM_AHEAD] = [0.3, 0.45, 0.15];

const lengthOf = ({ width, height }: Rect, axis: Axis) => (axis ? height : width);
const withCoordinate = ([x, y]: Point, axis: Axis, at: number): Point => (axis ? [x, at] : [at, y]);

/** In cells per generation. A slower part, such as a switch engine, is followed as a subject. */
const MIN_SPEED = 1 / 6;
/** In some phases, a rake looks like a group of spaceships, which are not active. */
const MAX_MISSES = 12;

/** Returns the active part at each side of the bounds that has one. */
export function trackFronts(
  last: readonly Front[],
  bounds: Rect,
  { subjects, picture, elapsed }: Pick<AimInputs, "subjects" | "picture" | "elapsed">,
): Front[] {
  const active = subjects.filter(({ weight }) => weight >= UNSETTLED_WEIGHT);
  const size = Math.min(picture.width, picture.height);
  return SIDES.flatMap(({ getReach }, side) => {
    const reach = getReach(bounds);
    const near = active.filter(({ box }) => reach - getReach(box) < MAX_GAP * size);
    const before = last.find((front) => front.side === side);
    const misses = near.length ? 0 : (before?.misses ?? Infinity) + 1;
    if (misses > MAX_MISSES) return [];
    const gain = before && !misses ? reach - before.reach - MIN_SPEED * elapsed : 0;
    const travel = clamp((before?.travel ?? 0) + gain / size, 0, 1);
    const subject = misses ? before!.subject : minBy(near, ({ box }) => -getReach(box));
    return { side, reach, travel, subject, misses };
  });
}

/**
 * Returns the front to follow: the one that was followed so far, or else the first to have traveled
 * half the picture.
 */
export function pickFront(fronts: readonly Front[], lastSide?: number): Front | undefined {
  const moving = fronts.filter(({ travel }) => travel > 0.5);
  return moving.find(({ side }) => side === lastSide) ?? moving.find(({ misses }) => !misses);
}

/** Returns the area that shows a front, when the pattern has these bounds. */
export function getFrontArea({ side, subject }: Front, bounds: Rect, picture: Rect): Rect {
  const { axis, sign, getReach } = SIDES[side]!;
  const length = lengthOf(picture, axis);
  const at = sign * (getReach(bounds) + ((ROOM_AHEAD - ROOM_BEHIND) / 2) * length);
  const fits = lengthOf(subject.box, axis ? 0 : 1) < lengthOf(picture, axis ? 0 : 1);
  const middle = withCoordinate(fits ? middleOf(subject.box) : subject.middle, axis, at);
  const share = ROOM_AHEAD + ROOM_BEHIND;
  return rectAround(middle, share * picture.width, share * picture.height);
}
