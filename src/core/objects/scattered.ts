import { commonDivisor } from "../bits.js";
import { moved } from "../live-cells.js";
import { boundsOf, type LiveCell } from "../rect.js";
import type { Work } from "../work.js";
import { BaseWorld } from "../world/base-world.js";
import { cellsOf, holds, type Cluster } from "./clusters.js";
import { trajectoryOf, mayMeet } from "./trajectories.js";
import type { SettledObject } from "./forms.js";
import { separate } from "./separate.js";
import { stepped, type Classification } from "./classification.js";

/** A board with more restless cells than this is not worth a search for large objects. */
const MAX_UNSTABLE = 400;
const MAX_WORK = 2e6;
const MAX_COMMON_PERIOD = 10_000;

/** A pattern has scattered if it is all objects, not all with one velocity, that never meet. */
export function* detectScattered(
  world: BaseWorld,
  clusters: readonly Cluster[],
): Work<Classification | undefined> {
  if (cellsOf(clusters.filter(({ motion }) => !motion)).length > MAX_UNSTABLE) return;
  const objects = yield* separate(world, clusters, { maxWork: MAX_WORK, splits: false });
  if (!objects.every((object): object is SettledObject => !!object.form && !object.form.emits))
    return;

  const courses = objects.map(({ cells, form }) =>
    trajectoryOf(
      { cells, motion: { ...form, envelope: boundsOf(form.phases.flat()) } },
      world.setup.rule,
    ),
  );
  if (courses.every(({ vx, vy }) => vx === courses[0]!.vx && vy === courses[0]!.vy)) return;
  for (const course of courses) {
    if (!course.vx && !course.vy) continue;
    if (courses.some((other) => mayMeet(course, other))) return;
    yield;
  }

  function* holdsAt(other: BaseWorld): Work<boolean> {
    yield;
    const cells = (objects as SettledObject[]).flatMap((object) =>
      cellsAfter(object, other.generation - world.generation),
    );
    return cells.length === other.population && holds(other, cells);
  }
  // Neighbours with one velocity must get through a common period unharmed.
  const common = objects.reduce(
    (period, { form }) => (period * form.period) / commonDivisor(period, form.period),
    1,
  );
  if (common > MAX_COMMON_PERIOD || !(yield* holdsAt(yield* stepped(world, common)))) return;
  return { kind: "scattered", period: 0, dx: 0, dy: 0, holdsAt };
}

/** Where an object's cells are so many generations later, or earlier. */
function cellsAfter(
  { cells, form: { phases, period, dx, dy } }: SettledObject,
  generations: number,
): LiveCell[] {
  const { x, y } = boundsOf(cells);
  const laps = Math.floor(generations / period);
  return moved(phases[generations - laps * period]!, x + laps * dx, y + laps * dy);
}
