import { attempt } from "../../core/attempt.js";
import { watchRepeats } from "../../core/objects/repeats.js";
import { areaOf, grow, intersection, union, type Rect } from "../../core/rect.js";
import { runWithin, type Task } from "../../core/task.js";
import type { BaseWorld } from "../../core/world/base-world.js";
import { chargeForVisit } from "../../core/world/stepped.js";
import type { Geometry, Point } from "../geometry.js";
import type { Pane } from "../scene.js";
import { paneAround } from "./views.js";

/** The area that a pattern covers over time, as seen from a view that moves with it. */
export interface Envelope {
  /** The area at generation `since`. */
  readonly area: Rect;
  readonly since: number;
  /** The movement in cells per generation. It is zero except for a spaceship on the plane. */
  readonly velocity: Point;
  /** Whether the pattern at generation `since` is already in its cycle. */
  readonly isPeriodic?: boolean;
}

/** The budget is about 20 ms, or 1,000 generations of a small pattern. */
const MAX_COST = 2e6;

/**
 * Returns the envelope of a world until it repeats, dies out or passes generation `loop`. Returns
 * `undefined` if none of these happens within the budget.
 */
export function envelopeOf(first: BaseWorld, loop: number | undefined): Envelope | undefined {
  const boxes: Rect[] = [];
  const repeatOf = watchRepeats();
  let ship: Envelope | undefined;

  function enclose(velocity: Point = [0, 0], isPeriodic = false) {
    if (!boxes.length) return;
    const area = boxes.map((box, age) => drifted(box, velocity, -age)).reduce(union);
    return { area, since: first.generation, velocity, isPeriodic };
  }

  function* follow(): Task<Envelope | undefined> {
    for (let world = first; ; world = world.step()) {
      const { bounds } = world;
      if (!bounds || world.generation > (loop ?? Infinity)) return enclose();
      yield chargeForVisit(world);
      const repeat = repeatOf(world);
      if (repeat && !ship) {
        const velocity: Point = [repeat.dx / repeat.period, repeat.dy / repeat.period];
        ship = enclose(velocity, repeat.since === first.generation);
        // With a `loop`, the view stands still and must cover the spaceship's whole path.
        if (loop === undefined || !velocity.some(Boolean)) return ship;
      }
      boxes.push(bounds);
    }
  }
  return attempt(() => runWithin(MAX_COST, follow())).value ?? ship;
}

/** Returns where a box will be after moving at a constant velocity for some generations. */
export const drifted = (box: Rect, [dx, dy]: Point, generations: number): Rect => ({
  ...box,
  x: box.x + dx * generations,
  y: box.y + dy * generations,
});

/**
 * Returns the pane that shows an envelope with a small margin, or `undefined` if it would show the
 * whole board.
 */
export function tightPane(
  geometry: Geometry,
  { area, since, velocity }: Envelope,
  generation: number,
): Pane | undefined {
  const room = Math.max(1, Math.round(Math.max(area.width, area.height) / 16));
  const cells = grow(drifted(area, velocity, generation - since), room);
  if (!geometry.outline) return paneAround(geometry, cells);
  const pane = paneAround(geometry, intersection(cells, areaOf(geometry.board)));
  return pane.view.width < geometry.home.width ? pane : undefined;
}
