// Predicts whether repeating objects will ever meet. When in doubt, the answer is yes.
import { READ_COST, type Task } from "../task.js";
import { bottomOf, boundsOf, grow, rightOf, type LiveCell, type Rect } from "../rect.js";
import type { Rule } from "../rules/rule.js";
import { cellsOf } from "./cell-lists.js";
import type { Cluster } from "./clusters.js";
import { isShip, type Motion } from "./motion.js";

/**
 * A box with a constant velocity, which always contains an object and the cells that it affects.
 */
interface Trajectory {
  readonly box: Rect;
  readonly vx: number;
  readonly vy: number;
}

type Mover = {
  cells: readonly LiveCell[];
  motion: Pick<Motion, "period" | "dx" | "dy" | "envelope">;
};

export function trajectoryOf(
  { cells, motion: { period, dx, dy, envelope } }: Mover,
  { range }: Rule,
): Trajectory {
  const { x, y } = boundsOf(cells);
  const box = grow(
    { ...envelope, x: envelope.x + x, y: envelope.y + y },
    range + Math.max(Math.abs(dx), Math.abs(dy)),
  );
  return { box, vx: dx / period, vy: dy / period };
}

/** Objects with the same velocity keep their distance, so they count as never meeting. */
function mayMeet(a: Trajectory, b: Trajectory): boolean {
  if (a.vx === b.vx && a.vy === b.vy) return false;
  let [from, until] = [0, Infinity];
  function narrow(nearest: number, furthest: number, speed: number) {
    if (speed) {
      from = Math.max(from, Math.min(nearest / speed, furthest / speed));
      until = Math.min(until, Math.max(nearest / speed, furthest / speed));
    } else if (nearest >= 0 || furthest <= 0) until = 0;
  }
  narrow(b.box.x - rightOf(a.box), rightOf(b.box) - a.box.x, a.vx - b.vx);
  narrow(b.box.y - bottomOf(a.box), bottomOf(b.box) - a.box.y, a.vy - b.vy);
  return from < until;
}

/** Whether `course` may meet any of the other trajectories. */
export function* mayMeetAny(course: Trajectory, others: readonly Trajectory[]): Task<boolean> {
  const met = others.findIndex((other) => mayMeet(course, other));
  yield { cost: READ_COST * (met < 0 ? others.length : met + 1) };
  return met >= 0;
}

/** Returns the clusters without the ships that will never meet anything again. */
export function* withoutEscapingShips(clusters: readonly Cluster[], rule: Rule): Task<Cluster[]> {
  const ships = new Map<Cluster, Trajectory>();
  for (const cluster of clusters) {
    const { cells, motion } = cluster;
    if (isShip(motion)) ships.set(cluster, trajectoryOf({ cells, motion }, rule));
  }
  const others = cellsOf(clusters.filter((cluster) => !ships.has(cluster)));
  yield { cost: READ_COST * others.length };
  const courses = [...ships.values()];
  if (others.length) courses.unshift({ box: grow(boundsOf(others), rule.range), vx: 0, vy: 0 });

  const staying: Cluster[] = [];
  for (const cluster of clusters) {
    const course = ships.get(cluster);
    if (!course || (yield* mayMeetAny(course, courses))) staying.push(cluster);
  }
  return staying;
}
