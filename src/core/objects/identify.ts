import { checkInteger, checkListable } from "../checks.js";
import { checkRuleOnPlane } from "../rules/rule.js";
import { PlaneWorld } from "../storage/plane/plane-world.js";
import { asBaseWorld, type BaseWorld } from "../world/base-world.js";
import type { World } from "../world/world.js";

/** What a pattern turns out to be. */
export interface Identity {
  /** `"unsettled"` if it neither repeated nor died in the time given. Later releases may add kinds. */
  kind: "still-life" | "oscillator" | "spaceship" | "extinct" | "unsettled";
  /** Generations from one repeat to the next: 1 for a still life, 0 if it does not repeat. */
  period: number;
  /** Cells moved to the right in one period. */
  dx: number;
  /** Cells moved down in one period. */
  dy: number;
  /** Generations until it starts to repeat, or dies. If unsettled, how many were tried. */
  since: number;
}

/** What {@link identify} takes. */
export interface IdentifyOptions {
  /** How long to watch. The default is 2,000 generations, and fewer for thousands of cells. */
  maxGenerations?: number;
}

const DEFAULT_GENERATIONS = 2000;
const DEFAULT_CELLS_TO_VISIT = 10_000_000;

/**
 * Tells what a world's live cells do on an open plane, whatever its edges.
 *
 * @example identify(createWorld({ pattern: "glider" })) // { kind: "spaceship", period: 4, dx: 1, dy: 1, since: 0 }
 */
export function identify(world: World, { maxGenerations }: IdentifyOptions = {}): Identity {
  const { setup } = asBaseWorld(world);
  const limit = checkInteger("maxGenerations", maxGenerations ?? DEFAULT_GENERATIONS);
  checkRuleOnPlane(setup.rule);
  checkListable(world.population);

  const motionless = { period: 0, dx: 0, dy: 0 };
  const seen = new Map<number, { since: number; x: number; y: number }>();
  let budget = maxGenerations === undefined ? DEFAULT_CELLS_TO_VISIT : Infinity;
  for (
    let plane: BaseWorld = PlaneWorld.alone(setup, asBaseWorld(world).runs());
    ;
    plane = plane.step()
  ) {
    const { generation, bounds } = plane;
    if (!bounds) return { kind: "extinct", ...motionless, since: generation };
    const shape = plane.fingerprint();
    const earlier = seen.get(shape);
    if (earlier) {
      const [period, dx, dy] = [
        generation - earlier.since,
        bounds.x - earlier.x,
        bounds.y - earlier.y,
      ];
      const kind = dx || dy ? "spaceship" : period > 1 ? "oscillator" : "still-life";
      return { kind, period, dx, dy, since: earlier.since };
    }
    if (generation === limit || budget < 0)
      return { kind: "unsettled", ...motionless, since: generation };
    budget -= plane.population + plane.bytes / 32;
    seen.set(shape, { since: generation, x: bounds.x, y: bounds.y });
  }
}
