// A layout is a tree in which each branch cuts its rectangle in two, so its panes always tile the picture.
import { clamp, type Rect } from "../../core/rect.js";
import type { Axis } from "../geometry.js";
import { ease, isResting, type Eased } from "./easing.js";
import { easePose, type PaneFrame, type Pose } from "./pose.js";
import type { Subject } from "./subjects.js";

/** A pane, and what it looks at. */
export interface Leaf {
  /** What it frames. */
  readonly subject: Subject;
  /** The subjects that are assigned to it, whether or not it frames them. */
  readonly members: readonly Subject[];
  readonly pose: Eased<Pose>;
  /** Its claim on the picture's area. A pane that is closing has none. */
  readonly size: number;
}

export interface Branch {
  readonly axis: Axis;
  /** Left and right, or top and bottom. */
  readonly parts: readonly [PaneLayout, PaneLayout];
  /** The first part's share, and how strongly the line between the parts shows. */
  readonly divider: Eased<{ share: number; opacity: number }>;
}

export type PaneLayout = Leaf | Branch;

/** A closing pane's divider heads this far past the edge, so that it arrives without creeping. */
const OVERSHOOT = 0.06;

export const isBranch = (layout: PaneLayout): layout is Branch => "parts" in layout;

export const leavesOf = (layout: PaneLayout): Leaf[] =>
  isBranch(layout) ? layout.parts.flatMap(leavesOf) : [layout];

/** Where a rectangle starts along an axis, and its length. */
export const spanOf = ({ x, y, width, height }: Rect, axis: Axis) =>
  axis ? ([y, height] as const) : ([x, width] as const);

function splitFrame(
  frame: PaneFrame,
  { axis, divider }: Branch,
  when: keyof Branch["divider"],
): [PaneFrame, PaneFrame] {
  const [start, length] = spanOf(frame, axis);
  const first = length * clamp(divider[when].share, 0, 1);
  const part = (start: number, length: number) =>
    axis ? { ...frame, y: start, height: length } : { ...frame, x: start, width: length };
  return [part(start, first), part(start + first, length - first)];
}

/** Each branch and leaf with its frame, as it is now or as it will be. */
export function framesOf(
  layout: PaneLayout,
  frame: PaneFrame,
  when: "now" | "goal",
): Map<PaneLayout, PaneFrame> {
  if (!isBranch(layout)) return new Map([[layout, frame]]);
  const frames = splitFrame(frame, layout, when);
  const below = layout.parts.flatMap((part, index) => [...framesOf(part, frames[index]!, when)]);
  return new Map([[layout, frame], ...below]);
}

/** Rebuilds a layout from its leaves up. */
export function mapLayout(
  layout: PaneLayout,
  mapLeaf: (leaf: Leaf) => PaneLayout,
  mapBranch: (branch: Branch) => PaneLayout = (branch) => branch,
): PaneLayout {
  if (!isBranch(layout)) return mapLeaf(layout);
  const [first, second] = layout.parts.map((part) => mapLayout(part, mapLeaf, mapBranch));
  return mapBranch({ ...layout, parts: [first!, second!] });
}

/** Sends each divider to where the sizes of the leaves put it. */
export const balance = (layout: PaneLayout) =>
  mapLayout(
    layout,
    (leaf) => leaf,
    (branch) => {
      const [first, second] = branch.parts.map((part) =>
        leavesOf(part).reduce((sum, { size }) => sum + size, 0),
      );
      const share = !first ? -OVERSHOOT : !second ? 1 + OVERSHOOT : first / (first + second);
      return { ...branch, divider: { ...branch.divider, goal: { share, opacity: 1 } } };
    },
  );

/** Lets some time pass. A closing pane goes once nothing of it shows. */
export const easeLayout = (layout: PaneLayout, seconds: number) =>
  mapLayout(
    layout,
    (leaf) => ({ ...leaf, pose: easePose(leaf.pose, seconds) }),
    (branch) => {
      const divider = ease(branch.divider, seconds, { share: 0.0002, opacity: 0.01 });
      if (divider.goal.share < 0 && divider.now.share <= 0) return branch.parts[1];
      if (divider.goal.share > 1 && divider.now.share >= 1) return branch.parts[0];
      return { ...branch, divider };
    },
  );

export const isAtRest = (layout: PaneLayout): boolean =>
  isBranch(layout)
    ? isResting(layout.divider) && layout.parts.every(isAtRest)
    : isResting(layout.pose);
