import { boundsOf } from "../rect.js";
import type { Work } from "../work.js";
import { BaseWorld } from "../world/base-world.js";
import { cellsOf, holds, liveCellsOf, type Cluster } from "./clusters.js";
import { withoutEscapingShips } from "./trajectories.js";
import { recurrenceOf } from "./recurrence.js";
import { stepped, type Classification } from "./classification.js";

/** A gun is what comes back in its place, with more ships leaving, once those that leave are taken away. */
export function* detectGun(
  world: BaseWorld,
  clusters: readonly Cluster[],
): Work<Classification | undefined> {
  const cells = cellsOf(yield* withoutEscapingShips(clusters, world.setup.rule));
  if (!cells.length || cells.length === world.population) return;
  const recurrence = yield* recurrenceOf(world.setup, cells, world.generation);
  if (!recurrence?.emits) return;

  const { period } = recurrence;
  const area = boundsOf(cells);
  return {
    kind: "gun",
    period,
    dx: 0,
    dy: 0,
    *holdsAt(earlier) {
      return holds(yield* stepped(earlier, period), liveCellsOf(earlier, area));
    },
  };
}
