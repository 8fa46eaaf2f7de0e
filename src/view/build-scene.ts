import type { BaseWorld } from "../core/world/base-world.js";
import type { Ancestry } from "./coloring/ancestry.js";
import type { Ramp } from "./coloring/states.js";
import type { Geometry } from "./geometry.js";
import { needsColorizer, type LookProps } from "./look.js";
import type { Framing, Scene } from "./scene.js";
import { CELL_GAP, OPACITIES, type Colors } from "./theme.js";

/** What a scene is built from. Boards, editors, backgrounds and exports all supply this. */
export interface SceneInputs {
  readonly world: BaseWorld;
  readonly geometry: Geometry;
  readonly framing: Framing;
  readonly look: LookProps;
  readonly colors: Colors;
  readonly cover: boolean;
  /** The worlds that were shown just before this one, latest first. */
  readonly past?: readonly BaseWorld[];
  /** Needed for a look that uses the ages or families of cells. */
  readonly ancestry?: Ancestry;
  /** The colors of dying cells. The default follows the theme. */
  readonly ramp?: Ramp;
}

/** Gives a plain scene another look. It is passed in, so that a plain board need not bundle it. */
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

/** The world on show, and those that were shown just before it, latest first. */
export interface Trail {
  readonly world: BaseWorld;
  readonly past: readonly BaseWorld[];
}

/** Going forward lengthens a trail, an edit keeps it, and any other change clears it. */
export function extendTrail(trail: Trail | undefined, world: BaseWorld): Trail {
  if (trail?.world === world) return trail;
  if (trail?.world.setup.board !== world.setup.board) return { world, past: [] };
  const elapsed = world.generation - trail.world.generation;
  const past = elapsed < 0 ? [] : elapsed ? [trail.world, ...trail.past] : trail.past;
  return { world, past: past.slice(0, OPACITIES.length - 1) };
}
