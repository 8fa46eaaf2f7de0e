import { COPY_COST, READ_COST, type Charge } from "../core/task.js";
import { MAX_DEAD_CELLS } from "./coloring/colorizer.js";
import { MAX_SHADES } from "./coloring/states.js";
import { needsColorizer, type LookProps } from "./look.js";
import { getPathRegion } from "./paths.js";
import type { Scene } from "./scene.js";
import { OPACITIES } from "./theme.js";

/** Returns the charge for stepping to a scene and drawing it, apart from writing its text. */
export function chargeForScene({ world, geometry, panes }: Scene, look: LookProps): Charge {
  const { area, blocks } = getPathRegion(geometry, panes[0]!.view);
  const cells = area.width * area.height;
  const layers = Math.min(world.states - 1, MAX_SHADES + 1) * (look.trail ? OPACITIES.length : 1);
  // Each layer reads the words in view, and writes them to a bitmap of blocks.
  const reading =
    layers * (Math.min(cells / 32, world.bytes / 4) + (blocks.width * blocks.height) / 32);
  const coloring = needsColorizer(look, world)
    ? 2 * COPY_COST * world.population + world.bytes / 4
    : 0;
  const visiting =
    look.cellColor || look.grid === "tiles" ? 2 * READ_COST * Math.min(cells, MAX_DEAD_CELLS) : 0;
  return { cost: world.frameCost + reading + coloring + visiting };
}
