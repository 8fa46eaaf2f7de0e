// Assigns subjects to the split camera's panes, and aims each pane.
import { intersection, middleOf, overlaps, union, type Rect } from "../../core/rect.js";
import { restingAt } from "./easing.js";
import type { AimInputs } from "./follow.js";
import { framesOf, leavesOf, mapLayout, spanOf, type Leaf, type PaneLayout } from "./layout.js";
import { frameSubject, retarget, viewOf, type PaneFrame, type Pose } from "./pose.js";
import {
  distance,
  fitsIn,
  haveSameVelocity,
  merge,
  minBy,
  pickSubject,
  subjectAfter,
  UNSETTLED_WEIGHT,
  withoutStreams,
} from "./subjects.js";
import type { Subject } from "./subjects.js";

export const MAX_PANES = 4;
/** A pane zooms out to at most this multiple of its size to show members that it may leave out. */
const MAX_SPREAD = 2.5;

const openLeaves = (layout: PaneLayout) => leavesOf(layout).filter(({ size }) => size);

/** Assigns each subject to the pane that had the nearest subject before, and aims the panes. */
export function split(
  { subjects, picture, elapsed, maxTravel }: AimInputs,
  last?: PaneLayout,
): PaneLayout {
  const wanted = withoutStreams(subjects);
  if (!last) {
    const subject = pickSubject(wanted);
    const pose = restingAt(frameSubject(subject, picture, true));
    return aimPanes({ subject, members: wanted, pose, size: 1 }, picture, 0);
  }
  const known = openLeaves(last).flatMap((leaf) =>
    (leaf.members.length ? leaf.members : [leaf.subject]).map((each) => ({
      leaf,
      ...subjectAfter(each, elapsed),
    })),
  );
  const owners = wanted.map((subject) => minBy(known, (each) => gapBetween(each, subject)).leaf);
  const assigned = mapLayout(last, (leaf) => ({
    ...leaf,
    subject: subjectAfter(leaf.subject, elapsed),
    members: wanted.filter((_, index) => owners[index] === leaf),
  }));
  return aimPanes(assigned, picture, maxTravel);
}

/**
 * Returns the gap between two subjects' boxes. A small part of the distance between their centers
 * is added to break ties.
 */
export function gapBetween(a: Subject, b: Subject): number {
  const { width, height } = intersection(a.box, b.box);
  return Math.hypot(Math.min(width, 0), Math.min(height, 0)) + distance(a.middle, b.middle) / 100;
}

export function aimPanes(layout: PaneLayout, picture: PaneFrame, maxTravel: number): PaneLayout {
  const frames = framesOf(layout, picture, "goal");
  const leaves = openLeaves(layout);
  const plans = leaves.map((leaf) => planFor(leaf, frames.get(leaf)!, leaves.length));
  plans.forEach((plan, index) => plans.slice(0, index).forEach((other) => moveApart(plan, other)));
  return mapLayout(layout, (leaf) => {
    const plan = plans[leaves.indexOf(leaf)];
    if (!plan) return leaf;
    const { subject, members, frame, goal } = plan;
    return { ...leaf, subject, members, pose: retarget(leaf.pose, goal, frame, maxTravel) };
  });
}

/** The subject and goal that a pane is about to get. */
interface Plan extends Pick<Leaf, "subject" | "members"> {
  readonly frame: PaneFrame;
  goal: Pose;
}

function planFor(
  { subject: last, members, pose }: Leaf,
  frame: PaneFrame,
  paneCount: number,
): Plan {
  const reach = Math.max(frame.width, frame.height) * pose.goal.zoom;
  const nearby = members.filter((each) => gapBetween(each, last) < reach);
  // A pane that has no members left waits to be closed.
  if (!members.length) return { subject: last, members, frame, goal: pose.goal };
  const candidates = nearby.length ? nearby : members;
  const subject = withNeighbors(
    pickSubject(candidates, last),
    members,
    frame,
    paneCount < MAX_PANES,
  );
  return { subject, members, frame, goal: frameSubject(subject, frame, true, pose.goal) };
}

/**
 * If two panes would show the same cells, shifts each to its own side of a line between their
 * subjects.
 */
function moveApart(one: Plan, other: Plan): void {
  if (!overlaps(viewOf(one.goal, one.frame), viewOf(other.goal, other.frame))) return;
  // If the boxes do not overlap, their intersection has a negative size and describes the gap.
  const shared = intersection(one.subject.box, other.subject.box);
  const axis = shared.width <= shared.height ? 0 : 1;
  const line = middleOf(shared)[axis];
  const [first, second] = [one, other].sort(
    (a, b) => middleOf(a.subject.box)[axis] - middleOf(b.subject.box)[axis],
  );
  for (const plan of [first!, second!]) {
    const [start, length] = spanOf(viewOf(plan.goal, plan.frame), axis);
    // The shift never moves any of a pane's own subject out of view.
    const [from, size] = spanOf(plan.subject.box, axis);
    const shift =
      plan === first
        ? Math.min(0, Math.max(line, from + size) - start - length)
        : Math.max(0, Math.min(line, from) - start);
    const key = axis ? "y" : "x";
    plan.goal = { ...plan.goal, [key]: plan.goal[key] + shift };
  }
}

/**
 * Returns the subject for a pane to show. While the pane can still divide, that is all its members.
 * Otherwise it is the main member, the members that have not settled, and nearby spaceships that
 * have the main member's velocity.
 */
function withNeighbors(
  main: Subject,
  members: readonly Subject[],
  frame: PaneFrame,
  canDivide: boolean,
): Subject {
  const mustShow = ({ weight }: Subject) => canDivide || weight >= UNSETTLED_WEIGHT;
  return members
    .filter((each) => each !== main && (mustShow(each) || haveSameVelocity(each, main)))
    .sort((a, b) => gapBetween(a, main) - gapBetween(b, main))
    .reduce(
      (held, each) =>
        mustShow(each) || isWithinReach(main, union(held.box, each.box), frame)
          ? merge(held, each)
          : held,
      main,
    );
}

/** Whether a pane can show a box without making its main member much smaller. */
export function isWithinReach({ box: main }: Subject, box: Rect, frame: PaneFrame): boolean {
  return fitsIn(union(main, { ...frame, x: main.x, y: main.y }), MAX_SPREAD, box);
}
