import { countLiveStates } from "../rules/states.js";
import type { BaseWorld } from "./base-world.js";

/**
 * Returns a world's cells in one color. Colors never affect which cells live, so the result evolves
 * in the same way.
 */
export const withoutColors = (world: BaseWorld) => world.withoutColors?.() ?? world;

/** Returns one view of a world for each live state, from 1 up. The views can only be scanned. */
export const splitByColor = (world: BaseWorld): BaseWorld[] =>
  world.states === 2
    ? [world]
    : Array.from({ length: countLiveStates(world.setup.rule) }, (_, index) =>
        world.inStates!(index + 1, index + 1),
      );
