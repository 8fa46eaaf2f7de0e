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
import { holdBox, poseAt, viewOf, zoomToHold, type PaneFrame, type Pose } from "./pose.js";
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
export function holdMembers(layout: PaneLayout, picture: PaneFrame): PaneLayout {
  const [frames, goalFrames] = [
    framesOf(layout, picture, "now"),
    framesOf(layout, picture, "goal"),
  ];
  const leaves = leavesOf(layout);

  function boxToHold(leaf: Leaf): Rect | undefined {
    const goalView = viewOf(leaf.pose.goal, goalFrames.get(leaf)!);
    const framed = intersection(leaf.subject.box, goalView);
    const otherViews = leaves
      .filter((other) => other !== leaf)
      .map((other) => viewOf(other.pose.now, frames.get(other)!));
    const boxes = leaf.members
      .map(({ box }) => intersection(box, framed))
      .filter(
        (box) =>
          overlaps(box, framed) && !otherViews.some((view) => contains(view, ...middleOf(box))),
      );
    const margin = MARGIN_SHARE * Math.min(goalView.width, goalView.height);
    return boxes.length ? intersection(grow(boxes.reduce(union), margin), goalView) : undefined;
  }

  let mustCut = false;
  const held = mapLayout(layout, (leaf) => {
    const [box, frame] = [boxToHold(leaf), frames.get(leaf)!];
    if (!box) return leaf;
    mustCut ||= zoomToHold(box, frame) > MAX_EXTRA_ZOOM * leaf.pose.goal.zoom;
    return { ...leaf, pose: holdBox(leaf.pose, frame, box) };
  });
  return mustCut ? easeLayout(layout, Infinity) : held;
}

interface Shot {
  readonly world: BaseWorld;
  readonly geometry: Geometry;
  readonly picture: PaneFrame;
}

/**
 * Prevents an empty view. If the current view has no live cells, the pane jumps to its goal. If the
 * goal has none, it is replaced by the previous goal or by the nearest live cell.
 */
export function avoidEmptiness(leaf: Leaf, shot: Shot, lastGoal?: Pose): Leaf {
  const { pose } = leaf;
  const showsLife = (each: Pose) => hasLife(leaf, viewOf(each, shot.picture), shot);
  const goal = showsLife(pose.goal)
    ? pose.goal
    : lastGoal && showsLife(lastGoal)
      ? lastGoal
      : aimAtNearestCell(leaf, shot);
  if (!showsLife(pose.now)) return { ...leaf, pose: restingAt(goal) };
  return goal === pose.goal ? leaf : { ...leaf, pose: { ...pose, goal } };
}

function hasLife({ subject }: Leaf, view: Rect, { world, geometry }: Shot): boolean {
  let found = encloses(view, subject.box);
  if (!found) {
    world.runs(cellsInView(geometry, view))((x, y, length) => {
      found ||= contains(view, ...project(geometry, [x + length / 2, y + 0.5]));
    });
  }
  return found;
}

function aimAtNearestCell({ subject, pose }: Leaf, { world, geometry, picture }: Shot): Pose {
  const from = middleOf(viewOf(pose.goal, picture));
  let [nearest, least] = [from, Infinity];
  const area = acrossBoard(geometry.board, cellsInView(geometry, subject.box));
  world.runs(area)((x, y) => {
    const { middle } = subjectOf(geometry, { x, y, width: 1, height: 1 }, 0);
    if (distance(middle, from) < least) [nearest, least] = [middle, distance(middle, from)];
  });
  return poseAt(nearest, pose.goal.zoom, picture);
}
