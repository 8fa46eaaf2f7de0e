import { READ_COST, type Charge } from "../task.js";
import type { BaseWorld } from "../world/base-world.js";

/** A world's return to an earlier shape. */
export interface Repeat {
  /** The generation at which the world first had that shape. */
  readonly since: number;
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
}

/**
 * Returns the charge for passing a world to {@link watchRepeats}, which computes its fingerprint.
 */
export const chargeForRepeat = ({ population, bytes }: BaseWorld): Charge => ({
  cost: READ_COST * population + bytes / 8,
});

/**
 * Returns a function to call with each generation of a run. It returns a `Repeat` if that
 * generation has the shape of an earlier one.
 */
export function watchRepeats(getShape = (world: BaseWorld) => world.fingerprint()) {
  const seen = new Map<number, { since: number; x: number; y: number }>();
  return (world: BaseWorld): Repeat | undefined => {
    const { generation, bounds } = world;
    const { x = 0, y = 0 } = bounds ?? {};
    const shape = getShape(world);
    const earlier = seen.get(shape);
    if (!earlier) return void seen.set(shape, { since: generation, x, y });
    const { since } = earlier;
    return { since, period: generation - since, dx: x - earlier.x, dy: y - earlier.y };
  };
}
