import { commonDivisor } from "../bits.js";
import { COPY_COST, READ_COST, type Task } from "../task.js";
import { moved } from "../live-cells.js";
import { boundsOf, type LiveCell } from "../rect.js";
import type { BaseWorld } from "../world/base-world.js";
import { cellsOf, holds } from "./cell-lists.js";
import type { Classification } from "./classification.js";
import type { Cluster } from "./clusters.js";
import type { SettledObject } from "./forms.js";
import { separate } from "./separate.js";
import { stepped } from "../world/stepped.js";
import { mayMeetAny, trajectoryOf } from "./trajectories.js";

/** A board with more unstable cells than this is not searched for large objects. */
const MAX_UNSTABLE = 400;
const SEARCH_COST = 3e6;
const MAX_COMMON_PERIOD = 10_000;

/**
 * Detects a pattern that consists only of repeating objects that never meet, and that do not all
 * have the same velocity.
 */
export function* detectScattered(
  world: BaseWorld,
  clusters: readonly Cluster[],
): Task<Classification | undefined> {
  if (cellsOf(clusters.filter(({ motion }) => !motion)).length > MAX_UNSTABLE) return;
  const objects = yield* separate(world, clusters, { searchCost: SEARCH_COST, splits: false });
  if (!objects.every((object): object is SettledObject => !!object.form && !object.form.emits))
    return;

  const phaseCells = objects.reduce((sum, { cells, form }) => sum + cells.length * form.period, 0);
  yield { cost: READ_COST * phaseCells };
  const courses = objects.map(({ cells, form }) =>
    trajectoryOf(
      { cells, motion: { ...form, envelope: boundsOf(form.phases.flat()) } },
      world.setup.rule,
    ),
  );
  if (courses.every(({ vx, vy }) => vx === courses[0]!.vx && vy === courses[0]!.vy)) return;
  for (const course of courses) {
    if ((course.vx || course.vy) && (yield* mayMeetAny(course, courses))) return;
  }

  function* holdsAt(other: BaseWorld): Task<boolean> {
    yield { cost: COPY_COST * world.population };
    const cells = (objects as SettledObject[]).flatMap((object) =>
      cellsAfter(object, other.generation - world.generation),
    );
    return cells.length === other.population && (yield* holds(other, cells));
  }
  // Nearby objects with the same velocity must survive a common period unchanged.
  const common = objects.reduce(
    (period, { form }) => (period * form.period) / commonDivisor(period, form.period),
    1,
  );
  if (common > MAX_COMMON_PERIOD || !(yield* holdsAt(yield* stepped(world, common)))) return;
  return { kind: "scattered", period: 0, dx: 0, dy: 0, holdsAt };
}

/** Returns an object's cells after `generations` steps. The number may be negative. */
function cellsAfter(
  { cells, form: { phases, period, dx, dy } }: SettledObject,
  generations: number,
): LiveCell[] {
  const { x, y } = boundsOf(cells);
  const laps = Math.floor(generations / period);
  return moved(phases[generations - laps * period]!, x + laps * dx, y + laps * dy);
}
