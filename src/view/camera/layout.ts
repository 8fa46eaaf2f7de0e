// A layout is a binary tree. Each branch cuts its rectangle in two, so the panes always cover the
// picture without overlapping.
import { clamp, type Rect } from "../../core/rect.js";
import type { Axis } from "../geometry.js";
import { ease, isResting, type Eased } from "./easing.js";
import { easePose, type PaneFrame, type Pose } from "./pose.js";
import type { Subject } from "./subjects.js";

/** A pane and the subjects that it shows. */
export interface Leaf {
  /** The subject that the pane keeps in view. */
  readonly subject: Subject;
  /** The subjects that are assigned to the pane, whether or not they are in view. */
  readonly members: readonly Subject[];
  readonly pose: Eased<Pose>;
  /** The pane's relative share of the picture's area. It is 0 for a pane that is closing. */
  readonly size: number;
}

export interface Branch {
  readonly axis: Axis;
  /** The left and right parts, or the top and bottom parts. */
  readonly parts: readonly [PaneLayout, PaneLayout];
  /**
   * The fraction of the rectangle that the first part takes, and the opacity of the dividing line.
   */
  readonly divider: Eased<{ share: number; opacity: number }>;
}

export type PaneLayout = Leaf | Branch;

/**
 * A closing pane's divider aims this far past the edge, so that easing does not slow it to a crawl.
 */
const OVERSHOOT = 0.06;

export const isBranch = (layout: PaneLayout): layout is Branch => "parts" in layout;

export const leavesOf = (layout: PaneLayout): Leaf[] =>
  isBranch(layout) ? layout.parts.flatMap(leavesOf) : [layout];

/** Returns the start and length of a rectangle along an axis. */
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

/** Maps each branch and leaf to its current frame (`"now"`) or its final frame (`"goal"`). */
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

/** Transforms a layout from the leaves up. */
export function mapLayout(
  layout: PaneLayout,
  mapLeaf: (leaf: Leaf) => PaneLayout,
  mapBranch: (branch: Branch) => PaneLayout = (branch) => branch,
): PaneLayout {
  if (!isBranch(layout)) return mapLeaf(layout);
  const [first, second] = layout.parts.map((part) => mapLayout(part, mapLeaf, mapBranch));
  return mapBranch({ ...layout, parts: [first!, second!] });
}

/** Sets the goal of each divider according to the sizes of the leaves. */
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

/**
 * Advances the layout's animation by `seconds`. A closing pane is removed once it is no longer
 * visible.
 */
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
