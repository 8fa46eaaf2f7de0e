// The two cameras that have a single pane.
import { encloses, grow, overlaps } from "../../core/rect.js";
import { restingAt, type Eased } from "./easing.js";
import type { Leaf } from "./layout.js";
import { frameSubject, retarget, viewOf, type PaneFrame, type Pose } from "./pose.js";
import { fitsIn, pickSubject, subjectAfter, type Subject } from "./subjects.js";

/** A lone ship is followed from when it comes within this share of the view of its rim. */
const SHIP_MARGIN = 1 / 8;
/** A game that moves on by more generations at a time does not wait for a glide to a subject out of sight. */
const MAX_GLIDING_STEP = 1;

/** What a camera needs in order to aim its panes at a world. */
export interface AimInputs {
  readonly subjects: readonly Subject[];
  /** All live cells as one subject. */
  readonly everything: Subject;
  readonly picture: PaneFrame;
  /** The generations since it last aimed. */
  readonly elapsed: number;
  /** The cells that anything can have moved since then. */
  readonly furthest: number;
}

const leafOf = (subject: Subject, pose: Eased<Pose>): Leaf => ({
  subject,
  members: [subject],
  pose,
  size: 1,
});

/** Stays put while everything is in view, and else follows the heaviest subject. */
export function follow(
  { subjects, everything, picture, elapsed, furthest }: AimInputs,
  home: Pose,
  last?: Leaf,
): Leaf {
  const { box, velocity } = everything;
  if (!last && fitsIn(picture, 1, box)) {
    const atHome = encloses(viewOf(home, picture), box);
    const pose = atHome ? home : frameSubject(everything, picture, false);
    return (velocity && !atHome ? leafOf : stayingPut)(everything, restingAt(pose));
  }
  if (last && !last.subject.velocity) {
    const view = viewOf(last.pose.goal, picture);
    const margin =
      velocity && fitsIn(view, 0.5, box) ? SHIP_MARGIN * Math.min(view.width, view.height) : 0;
    if (encloses(view, grow(box, margin))) return stayingPut(everything, last.pose);
  }
  const followed = last?.members[0];
  const subject = pickSubject(subjects, followed && subjectAfter(followed, elapsed));
  const goal = frameSubject(subject, picture, false, last?.pose.goal);
  if (!last) return leafOf(subject, restingAt(goal));
  const pose = retarget(last.pose, goal, picture, furthest);
  const isOutrun = elapsed > MAX_GLIDING_STEP && !overlaps(viewOf(pose.now, picture), subject.box);
  return leafOf(subject, isOutrun ? restingAt(goal) : pose);
}

/** A pane that follows nothing: it has no member to keep to, and no velocity to go with. */
const stayingPut = (everything: Subject, pose: Eased<Pose>): Leaf => ({
  ...leafOf({ ...everything, velocity: undefined }, pose),
  members: [],
});

/** Zooms out to hold everything. */
export function fit({ everything, picture, furthest }: AimInputs, last?: Leaf): Leaf {
  const goal = frameSubject(everything, picture, true, last?.pose.goal);
  return leafOf(everything, last ? retarget(last.pose, goal, picture, furthest) : restingAt(goal));
}
