// The `follow` and `fit` cameras, which both have a single pane.
import { contains, encloses, grow, middleOf, overlaps, type Rect } from "../../core/rect.js";
import { restingAt, type Eased } from "./easing.js";
import type { Leaf } from "./layout.js";
import {
  frameSubject,
  keepBoxInView,
  retarget,
  viewOf,
  type PaneFrame,
  type Pose,
} from "./pose.js";
import { fitsIn, pickSubject, subjectAfter, UNSETTLED_WEIGHT, type Subject } from "./subjects.js";

/**
 * The camera starts to follow a lone spaceship when it is within this fraction of the view from the
 * edge.
 */
const SHIP_MARGIN = 1 / 8;
/**
 * If the game advances more generations than this at once, the camera jumps to a subject that is
 * out of view instead of panning.
 */
const MAX_PANNED_GENERATIONS = 1;

/** How much of the area around a front may be out of view, as a fraction of the picture. */
const MAX_FRONT_LAG = 0.05;

/** The inputs that a camera needs to aim its panes at a world. */
export interface AimInputs {
  readonly subjects: readonly Subject[];
  /** All live cells as one subject. */
  readonly everything: Subject;
  readonly picture: PaneFrame;
  /** The area around the front of a puffer or rake, if the pattern has one. */
  readonly frontArea?: Rect;
  /** The number of generations since the camera was last aimed. */
  readonly elapsed: number;
  /** The maximum distance, in cells, that anything can have moved in `elapsed` generations. */
  readonly maxTravel: number;
}

const leafOf = (subject: Subject, pose: Eased<Pose>): Leaf => ({
  subject,
  members: [subject],
  pose,
  size: 1,
});

/**
 * Returns a pane that stays still while all cells are in view, and otherwise follows its front
 * or its heaviest subject.
 */
export function follow(
  { subjects, everything, picture, elapsed, maxTravel, frontArea }: AimInputs,
  home: Pose,
  last?: Leaf,
): Leaf {
  const { box, velocity } = everything;
  if (!last && fitsIn(picture, 1, box)) {
    const atHome = encloses(viewOf(home, picture), box);
    const pose = atHome ? home : frameSubject(everything, picture, false);
    return (velocity && !atHome ? leafOf : stationaryLeaf)(everything, restingAt(pose));
  }
  const followsFront = frontArea && last?.members.length;
  if (last && !last.subject.velocity && !followsFront) {
    const view = viewOf(last.pose.goal, picture);
    const margin =
      velocity && fitsIn(view, 0.5, box) ? SHIP_MARGIN * Math.min(view.width, view.height) : 0;
    if (encloses(view, grow(box, margin))) return stationaryLeaf(everything, last.pose);
  }
  if (last && frontArea) {
    const front = { box: frontArea, middle: middleOf(frontArea), weight: UNSETTLED_WEIGHT };
    const goal = frameSubject(front, picture, false, last.pose.goal);
    const pose = retarget(last.pose, goal, picture, maxTravel);
    // A front that is near stays in view. The camera pans to one that is far away, unless it is fast.
    const isHeld =
      elapsed > MAX_PANNED_GENERATIONS || overlaps(viewOf(pose.now, picture), frontArea);
    const held = isHeld
      ? keepBoxInView(
          pose,
          picture,
          grow(frontArea, -MAX_FRONT_LAG * Math.min(picture.width, picture.height)),
        )
      : pose;
    return { ...stationaryLeaf(everything, held), members: [front] };
  }
  const followed = last?.members[0];
  const subject = pickSubject(subjects, followed && subjectAfter(followed, elapsed));
  const { activeBox = subject.box } = subject;
  const shows = (pose: Pose) => contains(viewOf(pose, picture), ...middleOf(activeBox));
  const whole = frameSubject(subject, picture, false, last?.pose.goal);
  if (!last) return leafOf(subject, restingAt(whole));
  // The center of several active parts may lie in the debris between them.
  const goal = overlaps(viewOf(whole, picture), activeBox)
    ? whole
    : frameSubject({ ...subject, middle: middleOf(activeBox) }, picture, false, last.pose.goal);
  const pose = retarget(last.pose, goal, picture, maxTravel);
  const isOutrun = elapsed > MAX_PANNED_GENERATIONS && !shows(pose.now);
  return leafOf(subject, isOutrun ? restingAt(goal) : pose);
}

/** Returns a pane that stays still, because it has no members and no velocity. */
const stationaryLeaf = (everything: Subject, pose: Eased<Pose>): Leaf => ({
  ...leafOf({ ...everything, velocity: undefined }, pose),
  members: [],
});

/** Returns a pane that zooms out to show all live cells. */
export function fit({ everything, picture, maxTravel }: AimInputs, last?: Leaf): Leaf {
  const goal = frameSubject(everything, picture, true, last?.pose.goal);
  return leafOf(everything, last ? retarget(last.pose, goal, picture, maxTravel) : restingAt(goal));
}
