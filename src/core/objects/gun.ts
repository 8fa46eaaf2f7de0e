import type { Task } from "../task.js";
import { boundsOf } from "../rect.js";
import type { BaseWorld } from "../world/base-world.js";
import { cellsOf, holds, listLiveCells } from "./cell-lists.js";
import type { Classification } from "./classification.js";
import type { Cluster } from "./clusters.js";
import { recurrenceOf } from "./recurrence.js";
import { stepped } from "../world/stepped.js";

/**
 * Detects a gun: a pattern that repeats in place while it emits ships. `staying` holds the world's
 * clusters without the ships that are leaving.
 */
export function* detectGun(
  world: BaseWorld,
  staying: readonly Cluster[],
): Task<Classification | undefined> {
  const cells = cellsOf(staying);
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
      return yield* holds(yield* stepped(earlier, period), yield* listLiveCells(earlier, area));
    },
  };
}
