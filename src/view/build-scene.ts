import type { BaseWorld } from "../core/world/base-world.js";
import type { Ancestry } from "./coloring/ancestry.js";
import type { Ramp } from "./coloring/states.js";
import type { Geometry } from "./geometry.js";
import { needsColorizer, type LookProps } from "./look.js";
import type { Framing, Scene } from "./scene.js";
import { CELL_GAP, OPACITIES, type Colors } from "./theme.js";

/** The inputs of `buildScene`, which boards, editors, backgrounds and exports all supply. */
export interface SceneInputs {
  readonly world: BaseWorld;
  readonly geometry: Geometry;
  readonly framing: Framing;
  readonly look: LookProps;
  readonly colors: Colors;
  readonly cover: boolean;
  /** The worlds that were shown just before `world`, newest first. */
  readonly past?: readonly BaseWorld[];
  /** Required if the look uses the ages or lineages of cells. */
  readonly ancestry?: Ancestry;
  /** The colors of dying cells. Defaults to the theme's colors. */
  readonly ramp?: Ramp;
}

/**
 * Adds colors and cell styles to a plain scene. It is an argument so that a plain board does not
 * bundle it.
 */
export type ApplyLook = (plain: Scene, inputs: SceneInputs) => Scene;

export function buildScene(inputs: SceneInputs, applyLook?: ApplyLook): Scene {
  const { world, geometry, framing, look, colors, cover, past = [] } = inputs;
  const { cellShape = "square", grid = true } = look;
  const layers = [world, ...past]
    .map((cells, age) => ({
      cells,
      color: colors.alive,
      cellStyle: { shape: cellShape },
      opacity: age ? OPACITIES[age] : undefined,
    }))
    .reverse();
  const plain = {
    world,
    layersIn: () => layers,
    geometry,
    ...framing,
    grid: !!grid,
    cellShape,
    cellSizes: [1 - CELL_GAP],
    colors,
    cover,
  };
  return applyLook && needsColorizer(look, world) ? applyLook(plain, inputs) : plain;
}

/** The current world, and the worlds that were shown just before it, newest first. */
export interface Trail {
  readonly world: BaseWorld;
  readonly past: readonly BaseWorld[];
}

/**
 * Stepping forward extends the trail. An edit keeps it. Going back or changing the board clears it.
 */
export function extendTrail(trail: Trail | undefined, world: BaseWorld): Trail {
  if (trail?.world === world) return trail;
  if (trail?.world.setup.board !== world.setup.board) return { world, past: [] };
  const elapsed = world.generation - trail.world.generation;
  const past = elapsed < 0 ? [] : elapsed ? [trail.world, ...trail.past] : trail.past;
  return { world, past: past.slice(0, OPACITIES.length - 1) };
}
