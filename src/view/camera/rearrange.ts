// When the split camera's panes divide and close.
import { clamp, overlaps, union } from "../../core/rect.js";
import type { Axis } from "../geometry.js";
import { restingAt } from "./easing.js";
import { balance, framesOf, leavesOf, mapLayout, spanOf } from "./layout.js";
import type { Branch, Leaf, PaneLayout } from "./layout.js";
import { viewOf, type PaneFrame } from "./pose.js";
import { aimPanes, gapBetween, isWithinReach, MAX_PANES } from "./split.js";
import { fitsIn, minBy, pickSubject, type Subject } from "./subjects.js";

/** A pane divides when its members outgrow this share of it. */
const DIVIDE_SHARE = 0.8;
/** It closes when they would take less than this share of another, together with that one's. */
const CLOSE_SHARE = 0.55;
/** It also closes when they come this near to another's, and divides only at a far wider gap. */
const MEETING_GAP = 3;
const MIN_GAP = 10;

/** Ships need less room than anything else. */
const sizeFor = (members: readonly Subject[]) =>
  members.every(({ velocity }) => velocity) ? 1 : 3;

/** The layout after its next change, if it is due for one. Closing comes before dividing. */
export function rearrange(layout: PaneLayout, picture: PaneFrame): PaneLayout | undefined {
  const leaves = leavesOf(layout).toSorted((a, b) => a.subject.weight - b.subject.weight);
  if (leaves.some(({ size }) => !size)) return;
  for (const leaf of leaves.length > 1 ? leaves : []) {
    const closed = close(layout, leaf, picture);
    if (closed) return closed;
  }
  return divideOne(layout, leaves, picture);
}

/** The layout after a division that cannot wait, because a pane has had to zoom out too far. */
export function divideOverfull(layout: PaneLayout, picture: PaneFrame): PaneLayout | undefined {
  const frames = framesOf(layout, picture, "goal");
  const isOverfull = (leaf: Leaf) =>
    leaf.members.length > 1 &&
    !isWithinReach(pickSubject(leaf.members), boxOf(leaf.members), frames.get(leaf)!);
  return divideOne(layout, leavesOf(layout).filter(isOverfull), picture);
}

/** Divides the first of some panes that has outgrown its frame, if there is room for another. */
function divideOne(layout: PaneLayout, leaves: readonly Leaf[], picture: PaneFrame) {
  if (leavesOf(layout).length >= MAX_PANES) return;
  const frames = framesOf(layout, picture, "goal");
  for (const leaf of leaves) {
    const gap = gapToDivideAt(leaf.members, frames.get(leaf)!);
    if (gap) return divide(layout, leaf, gap, picture);
  }
}

const boxOf = (subjects: readonly Subject[]) => subjects.map(({ box }) => box).reduce(union);

/** Closes a pane that has nothing left to show, or nothing that another could not show as well. */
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
 * How a division begins. Both parts keep the pane's shot and the divider lies in the gap, so nothing
 * changes at first. If one side is out of sight, or is ships that would get a mere strip beside
 * something larger, it starts with no room instead, and is `sliding` in across the pane's longer side.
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

/** A line across or down the world, with the subjects on either side of it. */
interface Gap {
  readonly axis: Axis;
  readonly at: number;
  readonly sides: readonly Subject[][];
}

/** The best gap between subjects that have outgrown a frame, if there is one that is wide enough. */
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
    // Two things that are not ships may grow together again, so they must be further apart.
    const hasShipsOnly = sides.some((side) => side.every(({ velocity }) => velocity));
    const isWide =
      width >= (hasShipsOnly ? MIN_GAP : Math.max(MIN_GAP, spanOf(frame, axis)[1] * 0.6));
    // Cutting the frame's longer side counts for more than the gap, since it keeps panes from becoming strips.
    return { axis, at, sides, score: isWide ? Math.sqrt(width) * spanOf(frame, axis)[1] ** 2 : 0 };
  });
  return gaps.filter(({ score }) => score).sort((a, b) => b.score - a.score)[0];
}
