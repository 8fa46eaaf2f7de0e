// Which of the split camera's panes looks at what.
import { intersection, union } from "../../core/rect.js";
import { restingAt } from "./easing.js";
import type { Aim } from "./follow.js";
import { framesOf, leavesOf, mapLayout, type Layout } from "./layout.js";
import { frameSubject, retarget, type Frame } from "./shot.js";
import {
  distance,
  fitsIn,
  flyTogether,
  least,
  merge,
  pickSubject,
  subjectAfter,
  withoutStreams,
} from "./subjects.js";
import type { Subject } from "./subjects.js";

export const MOST_PANES = 4;
/** While it waits to divide, a pane zooms out until its members are this much larger than it. */
const WAITING_SHARE = 1.6;

const openLeaves = (layout: Layout) => leavesOf(layout).filter(({ size }) => size);

/** Gives each subject to the pane that had it, or had what is nearest to it, and aims the panes. */
export function split({ subjects, picture, elapsed }: Aim, last?: Layout): Layout {
  const wanted = withoutStreams(subjects);
  if (!last) {
    const subject = pickSubject(wanted);
    const shot = restingAt(frameSubject(subject, picture, true));
    return aimPanes({ subject, members: wanted, shot, size: 1 }, picture, 0);
  }
  const known = openLeaves(last).flatMap((leaf) =>
    (leaf.members.length ? leaf.members : [leaf.subject]).map((each) => ({
      leaf,
      ...subjectAfter(each, elapsed),
    })),
  );
  const owners = wanted.map((subject) => least(known, (each) => difference(each, subject)).leaf);
  const assigned = mapLayout(last, (leaf) => ({
    ...leaf,
    subject: subjectAfter(leaf.subject, elapsed),
    members: wanted.filter((_, index) => owners[index] === leaf),
  }));
  return aimPanes(assigned, picture, elapsed);
}

/** The gap between their boxes, and a little of that between their middles to settle ties. */
export function difference(a: Subject, b: Subject): number {
  const { width, height } = intersection(a.box, b.box);
  return Math.hypot(Math.min(width, 0), Math.min(height, 0)) + distance(a.middle, b.middle) / 100;
}

export function aimPanes(layout: Layout, picture: Frame, elapsed: number): Layout {
  const frames = framesOf(layout, picture, "goal");
  const paneCount = openLeaves(layout).length;
  return mapLayout(layout, (leaf) => {
    if (!leaf.size || !leaf.members.length) return leaf;
    const frame = frames.get(leaf)!;
    // A pane that has lost its subject waits to be closed. Only the last one goes in search of another.
    const reach = Math.max(frame.width, frame.height) * leaf.shot.goal.zoom;
    const nearby = leaf.members.filter((each) => difference(each, leaf.subject) < reach);
    if (!nearby.length && paneCount > 1) return { ...leaf, members: [] };
    const main = pickSubject(nearby.length ? nearby : leaf.members, leaf.subject);
    const subject = withCompany(main, leaf.members, frame, paneCount < MOST_PANES);
    const goal = frameSubject(subject, frame, true, leaf.shot.goal);
    return { ...leaf, subject, shot: retarget(leaf.shot, goal, frame, elapsed) };
  });
}

/** A pane's main member, with those others that it can hold until they get a pane of their own. */
function withCompany(
  main: Subject,
  members: readonly Subject[],
  frame: Frame,
  canDivide: boolean,
): Subject {
  const room = union(main.box, { ...frame, x: main.box.x, y: main.box.y });
  // The action is worth more than a last look at a ship that has left it.
  const shareFor = ({ velocity }: Subject) => (velocity && !main.velocity ? 1 : WAITING_SHARE);
  return members
    .filter((each) => each !== main && (canDivide || flyTogether(each, main)))
    .sort((a, b) => difference(a, main) - difference(b, main))
    .reduce(
      (held, each) =>
        fitsIn(room, shareFor(each), union(held.box, each.box)) ? merge(held, each) : held,
      main,
    );
}
