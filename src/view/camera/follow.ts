// The two cameras that have a single pane.
import { encloses, grow } from "../../core/rect.js";
import { restingAt, type Eased } from "./easing.js";
import type { Leaf } from "./layout.js";
import { frameSubject, holdBox, retarget, viewOf, type Frame, type Shot } from "./shot.js";
import { fitsIn, pickSubject, subjectAfter, type Subject } from "./subjects.js";

/** A lone ship is followed from when it comes within this share of the view of its rim. */
const SHIP_MARGIN = 1 / 8;

/** What a camera needs in order to aim its panes at a world. */
export interface Aim {
  readonly subjects: readonly Subject[];
  /** All live cells as one subject. */
  readonly everything: Subject;
  readonly picture: Frame;
  /** The generations since it last aimed. */
  readonly elapsed: number;
  /** The cells that anything can have moved since then. */
  readonly furthest: number;
}

const leafOf = (subject: Subject, shot: Eased<Shot>): Leaf => ({
  subject,
  members: [subject],
  shot,
  size: 1,
});

/** Stays put while everything is in view, and else follows the heaviest subject. */
export function follow(
  { subjects, everything, picture, elapsed, furthest }: Aim,
  home: Shot,
  last?: Leaf,
): Leaf {
  const { box, velocity } = everything;
  if (!last && fitsIn(picture, 1, box)) {
    const atHome = encloses(viewOf(home, picture), box);
    const shot = atHome ? home : frameSubject(everything, picture, false);
    return (velocity && !atHome ? leafOf : stayingPut)(everything, restingAt(shot));
  }
  if (last && !last.subject.velocity) {
    const view = viewOf(last.shot.goal, picture);
    const margin =
      velocity && fitsIn(view, 0.5, box) ? SHIP_MARGIN * Math.min(view.width, view.height) : 0;
    if (encloses(view, grow(box, margin))) return stayingPut(everything, last.shot);
  }
  const followed = last?.members[0];
  const subject = pickSubject(subjects, followed && subjectAfter(followed, elapsed));
  const goal = frameSubject(subject, picture, false, last?.shot.goal);
  return leafOf(subject, last ? retarget(last.shot, goal, picture, furthest) : restingAt(goal));
}

/** A pane that follows nothing: it has no member to keep to, and no velocity to go with. */
const stayingPut = (everything: Subject, shot: Eased<Shot>): Leaf => ({
  ...leafOf({ ...everything, velocity: undefined }, shot),
  members: [],
});

/** Zooms out to hold everything. */
export function fit({ everything, picture, furthest }: Aim, last?: Leaf): Leaf {
  const goal = frameSubject(everything, picture, true, last?.shot.goal);
  if (!last) return leafOf(everything, restingAt(goal));
  return leafOf(
    everything,
    holdBox(retarget(last.shot, goal, picture, furthest), picture, everything.box),
  );
}
