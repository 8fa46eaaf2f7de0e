// Corrections for a game that moves faster than the camera's animation. The camera then zooms out,
// pans faster, or jumps to its goal.
import {
  contains,
  encloses,
  grow,
  intersection,
  middleOf,
  overlaps,
  union,
} from "../../core/rect.js";
import type { Rect } from "../../core/rect.js";
import { acrossBoard } from "../../core/rules/board.js";
import type { BaseWorld } from "../../core/world/base-world.js";
import { cellsInView, project, type Geometry } from "../geometry.js";
import { restingAt } from "./easing.js";
import { easeLayout, framesOf, leavesOf, mapLayout, type Leaf, type PaneLayout } from "./layout.js";
import { keepBoxInView, poseAt, viewOf, zoomToFit, type PaneFrame, type Pose } from "./pose.js";
import { distance, subjectOf } from "./subjects.js";

/**
 * A pane that is sliding in may zoom out by this factor beyond its goal. If it needs more, the
 * camera jumps to its goal.
 */
const MAX_EXTRA_ZOOM = 2;
/** The margin that a lagging pane keeps around its members, as a fraction of its view. */
const MARGIN_SHARE = 0.04;

/**
 * Adjusts each pane to keep its framed members visible, except those that another pane still shows.
 */
export function keepMembersInView(layout: PaneLayout, picture: PaneFrame): PaneLayout {
  const [frames, goalFrames] = [
    framesOf(layout, picture, "now"),
    framesOf(layout, picture, "goal"),
  ];
  const leaves = leavesOf(layout);

  function getBoxToShow(leaf: Leaf): Rect | undefined {
    const goalView = viewOf(leaf.pose.goal, goalFrames.get(leaf)!);
    const framed = intersection(leaf.subject.box, goalView);
    const otherViews = leaves
      .filter((other) => other !== leaf)
      .map((other) => viewOf(other.pose.now, frames.get(other)!));
    const boxes = leaf.members
      .map(({ box }) => intersection(box, framed))
      .filter((box) => overlaps(box, framed) && !otherViews.some((view) => encloses(view, box)));
    const margin = MARGIN_SHARE * Math.min(goalView.width, goalView.height);
    return boxes.length ? intersection(grow(boxes.reduce(union), margin), goalView) : undefined;
  }

  let mustJump = false;
  const held = mapLayout(layout, (leaf) => {
    const [box, frame] = [getBoxToShow(leaf), frames.get(leaf)!];
    if (!box) return leaf;
    mustJump ||= zoomToFit(box, frame) > MAX_EXTRA_ZOOM * leaf.pose.goal.zoom;
    return { ...leaf, pose: keepBoxInView(leaf.pose, frame, box) };
  });
  return mustJump ? easeLayout(layout, Infinity) : held;
}

interface ViewContext {
  readonly world: BaseWorld;
  readonly geometry: Geometry;
  readonly picture: PaneFrame;
}

/**
 * Prevents an empty view. If the current view has no live cells, the pane jumps to its goal. If the
 * goal has none, it is replaced by the previous goal or by the nearest live cell.
 */
export function avoidEmptyView(leaf: Leaf, context: ViewContext, lastGoal?: Pose): Leaf {
  const { pose } = leaf;
  const showsLiveCell = (each: Pose) => hasLiveCell(leaf, viewOf(each, context.picture), context);
  const goal = showsLiveCell(pose.goal)
    ? pose.goal
    : lastGoal && showsLiveCell(lastGoal)
      ? lastGoal
      : aimAtNearestCell(leaf, context);
  if (!showsLiveCell(pose.now)) return { ...leaf, pose: restingAt(goal) };
  return goal === pose.goal ? leaf : { ...leaf, pose: { ...pose, goal } };
}

function hasLiveCell({ subject }: Leaf, view: Rect, { world, geometry }: ViewContext): boolean {
  let found = encloses(view, subject.box);
  if (!found) {
    world.runs(cellsInView(geometry, view))((x, y, length) => {
      found ||= contains(view, ...project(geometry, [x + length / 2, y + 0.5]));
    });
  }
  return found;
}

function aimAtNearestCell(
  { subject, pose }: Leaf,
  { world, geometry, picture }: ViewContext,
): Pose {
  const from = middleOf(viewOf(pose.goal, picture));
  let [nearest, minDistance] = [from, Infinity];
  const area = acrossBoard(geometry.board, cellsInView(geometry, subject.box));
  world.runs(area)((x, y) => {
    const { middle } = subjectOf(geometry, { x, y, width: 1, height: 1 }, 0);
    if (distance(middle, from) < minDistance)
      [nearest, minDistance] = [middle, distance(middle, from)];
  });
  return poseAt(nearest, pose.goal.zoom, picture);
}
