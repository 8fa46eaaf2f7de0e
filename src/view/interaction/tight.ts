import { attempt } from "../../core/attempt.js";
import { watchRepeats } from "../../core/objects/repeats.js";
import { areaOf, grow, intersection, union, type Rect } from "../../core/rect.js";
import type { BaseWorld } from "../../core/world/base-world.js";
import type { Geometry, Point } from "../geometry.js";
import type { Pane } from "../scene.js";
import { paneAround } from "./views.js";

/** All that a pattern covers, seen by someone who moves along with it. */
export interface Envelope {
  /** Where that is at the generation `since`. */
  readonly area: Rect;
  readonly since: number;
  /** Cells a generation. Only a ship on the plane has any. */
  readonly velocity: Point;
}

/** About 20 ms, or a thousand generations of a small pattern. It is counted, so server and client agree. */
const MAX_WORK = 2e6;
const WORK_PER_CELL = 20;

/** Runs a world until it repeats, dies or ends its loop. There is no answer if it does none of them soon. */
export function envelopeOf(first: BaseWorld, loop: number | undefined): Envelope | undefined {
  const boxes: Rect[] = [];
  const repeatOf = watchRepeats();
  let ship: Envelope | undefined;

  function enclose(velocity: Point = [0, 0]) {
    if (!boxes.length) return;
    const area = boxes.map((box, age) => drifted(box, velocity, -age)).reduce(union);
    return { area, since: first.generation, velocity };
  }

  for (let world: BaseWorld | undefined = first, work = 0; world; world = nextOf(world)) {
    const { bounds } = world;
    if (!bounds || world.generation > (loop ?? Infinity)) return enclose();
    if ((work += world.frameCost + WORK_PER_CELL * world.population) > MAX_WORK) break;
    const repeat = repeatOf(world);
    if (repeat && !ship) {
      const velocity: Point = [repeat.dx / repeat.period, repeat.dy / repeat.period];
      ship = enclose(velocity);
      // Within a loop, the view stands still and a ship crosses it.
      if (loop === undefined || !velocity.some(Boolean)) break;
    }
    boxes.push(bounds);
  }
  return ship;
}

const nextOf = (world: BaseWorld) => attempt(() => world.step()).value;

/** Where a box that moves at a steady pace will be. */
export const drifted = (box: Rect, [dx, dy]: Point, generations: number): Rect => ({
  ...box,
  x: box.x + dx * generations,
  y: box.y + dy * generations,
});

/** The picture of an envelope with a little room round it, unless that is the whole board anyway. */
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
