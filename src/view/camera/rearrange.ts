// Decides when the split camera's panes divide and close.
import { clamp, overlaps, union } from "../../core/rect.js";
import type { Axis } from "../geometry.js";
import { restingAt } from "./easing.js";
import { balance, framesOf, leavesOf, mapLayout, spanOf } from "./layout.js";
import type { Branch, Leaf, PaneLayout } from "./layout.js";
import { viewOf, type PaneFrame } from "./pose.js";
import { aimPanes, gapBetween, isWithinReach, MAX_PANES } from "./split.js";
import { fitsIn, minBy, pickSubject, type Subject } from "./subjects.js";

/** A pane divides when its members need more than this fraction of its width or height. */
const DIVIDE_SHARE = 0.8;
/**
 * A pane closes when its subject and another pane's subject would fit together in this fraction of
 * the merged pane.
 */
const CLOSE_SHARE = 0.55;
/**
 * A pane also closes when its subject is within `MEETING_GAP` cells of another's. Dividing needs
 * the much wider `MIN_GAP`.
 */
const MEETING_GAP = 3;
const MIN_GAP = 10;

/** A pane that has only spaceships needs less space than other panes. */
const sizeFor = (members: readonly Subject[]) =>
  members.every(({ velocity }) => velocity) ? 1 : 3;

/**
 * Returns the layout after its next change, or `undefined` if none is due. Closing has priority
 * over dividing.
 */
export function rearrange(layout: PaneLayout, picture: PaneFrame): PaneLayout | undefined {
  const leaves = leavesOf(layout).toSorted((a, b) => a.subject.weight - b.subject.weight);
  if (leaves.some(({ size }) => !size)) return;
  for (const leaf of leaves.length > 1 ? leaves : []) {
    const closed = close(layout, leaf, picture);
    if (closed) return closed;
  }
  return divideOne(layout, leaves, picture);
}

/** Returns the layout after an urgent division, which is due when a pane has zoomed out too far. */
export function divideOverfull(layout: PaneLayout, picture: PaneFrame): PaneLayout | undefined {
  const frames = framesOf(layout, picture, "goal");
  const isOverfull = (leaf: Leaf) =>
    leaf.members.length > 1 &&
    !isWithinReach(pickSubject(leaf.members), boxOf(leaf.members), frames.get(leaf)!);
  return divideOne(layout, leavesOf(layout).filter(isOverfull), picture);
}

/**
 * Divides the first of `leaves` whose members no longer fit, unless there are already `MAX_PANES`
 * panes.
 */
function divideOne(layout: PaneLayout, leaves: readonly Leaf[], picture: PaneFrame) {
  if (leavesOf(layout).length >= MAX_PANES) return;
  const frames = framesOf(layout, picture, "goal");
  for (const leaf of leaves) {
    const gap = gapToDivideAt(leaf.members, frames.get(leaf)!);
    if (gap) return divide(layout, leaf, gap, picture);
  }
}

const boxOf = (subjects: readonly Subject[]) => subjects.map(({ box }) => box).reduce(union);

/** Closes a pane if it has no members, or if the nearest pane can show them too. */
function close(layout: PaneLayout, closing: Leaf, picture: PaneFrame): PaneLayout | undefined {
  const others = leavesOf(layout).filter((leaf) => leaf !== closing);
  const nearest = minBy(others, ({ subject }) => gapBetween(subject, closing.subject));
  const members = [...nearest.members, ...closing.members];
  const closed = balance(
    mapLayout(layout, (leaf) => {
      if (leaf === closing) return { ...leaf, members: [], size: 0 };
      return leaf === nearest
        ? { ...leaf, members, size: Math.max(leaf.size, closing.size) }
        : leaf;
    }),
  );
  const frame = framesOf(closed, picture, "goal").get(
    leavesOf(closed).find((leaf) => leaf.members === members)!,
  )!;
  const haveMet = gapBetween(nearest.subject, closing.subject) < MEETING_GAP;
  const fitTogether = fitsIn(frame, CLOSE_SHARE, boxOf([nearest.subject, closing.subject]));
  if (!closing.members.length || haveMet || fitTogether) return aimPanes(closed, picture, 0);
}

/** Divides a pane at a gap between its members. */
function divide(layout: PaneLayout, leaf: Leaf, gap: Gap, picture: PaneFrame): PaneLayout {
  const { axis, sides, share, sliding } = startOfDivision(
    leaf,
    gap,
    framesOf(layout, picture, "now").get(leaf)!,
  );
  const [first, second] = sides.map((members) => ({
    ...leaf,
    members,
    subject: pickSubject(members),
    size: sizeFor(members),
  }));
  const branch: Branch = {
    axis,
    parts: [first!, second!],
    divider: restingAt({ share, opacity: 0 }),
  };
  const divided = aimPanes(
    balance(mapLayout(layout, (each) => (each === leaf ? branch : each))),
    picture,
    0,
  );

  const slider = leavesOf(divided).find(({ members }) => members === sides[sliding]);
  return mapLayout(divided, (each) =>
    each === slider ? { ...each, pose: restingAt(each.pose.goal) } : each,
  );
}

/**
 * Returns the starting state of a division. Normally both parts keep the pane's pose and the
 * divider starts in the gap, so the picture does not change at first.
 *
 * One part instead starts with zero size and slides in along the pane's longer side if it is out of
 * view, or if it has only spaceships and would get a narrow strip next to a larger subject.
 * `sliding` is that part's index, or -1.
 */
function startOfDivision({ pose }: Leaf, { axis, at, sides }: Gap, frame: PaneFrame) {
  const view = viewOf(pose.now, frame);
  const longer: Axis = frame.width >= frame.height ? 0 : 1;
  const makesStrips = spanOf(frame, axis)[1] < 0.8 * spanOf(frame, longer)[1];
  const sizes = sides.map(sizeFor);
  const slider =
    sides.find((members) => !members.some(({ box }) => overlaps(view, box))) ??
    sides.find((_, index) => makesStrips && sizes[index]! < sizes[1 - index]!);
  if (!slider) {
    const [start, length] = spanOf(view, axis);
    return { axis, sides, share: clamp((at - start) / length, 0, 1), sliding: -1 };
  }
  const placeOf = (members: Subject[]) => pickSubject(members).middle[longer];
  const ordered = sides.toSorted((a, b) => placeOf(a) - placeOf(b));
  const sliding = ordered.indexOf(slider);
  return { axis: longer, sides: ordered, share: sliding, sliding };
}

/** A horizontal or vertical line through the world, and the subjects on each side of it. */
interface Gap {
  readonly axis: Axis;
  readonly at: number;
  readonly sides: readonly Subject[][];
}

/**
 * Returns the best gap at which to divide subjects that no longer fit in a frame, if one is wide
 * enough.
 */
function gapToDivideAt(subjects: readonly Subject[], frame: PaneFrame): Gap | undefined {
  if (subjects.length < 2 || fitsIn(frame, DIVIDE_SHARE, boxOf(subjects))) return;
  const gaps = ([0, 1] as const).map((axis) => {
    const sorted = subjects.toSorted((a, b) => spanOf(a.box, axis)[0] - spanOf(b.box, axis)[0]);
    let [end, widest] = [-Infinity, { index: 0, at: 0, width: 0 }];
    for (const [index, { box }] of sorted.entries()) {
      const [start, length] = spanOf(box, axis);
      if (index && start - end > widest.width)
        widest = { index, at: (start + end) / 2, width: start - end };
      end = Math.max(end, start + length);
    }
    const { index, at, width } = widest;
    const sides = [sorted.slice(0, index), sorted.slice(index)];
    // Subjects other than spaceships may grow together again, so they need a wider gap.
    const hasShipsOnly = sides.some((side) => side.every(({ velocity }) => velocity));
    const isWide =
      width >= (hasShipsOnly ? MIN_GAP : Math.max(MIN_GAP, spanOf(frame, axis)[1] * 0.6));
    // The score favors cutting the frame's longer side over a wider gap, which avoids narrow panes.
    return { axis, at, sides, score: isWide ? Math.sqrt(width) * spanOf(frame, axis)[1] ** 2 : 0 };
  });
  return gaps.filter(({ score }) => score).sort((a, b) => b.score - a.score)[0];
}
