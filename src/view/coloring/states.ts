// Dying cells as layers, which fade from the colour of live ones.
import type { BaseWorld } from "../../core/world/base-world.js";
import { round } from "../paths.js";
import type { CellStyle, Layer } from "../scene.js";
import { COLORS } from "../theme.js";

/** States beyond so many share their shades. */
const MAX_SHADES = 12;

/** The colour of a cell that is so far, from 0 to 1, along the ramp. */
export type Ramp = (share: number) => string;

export const DEFAULT_FADING = "#7357ff";

/** A theme that names only its live colour fades in that. */
const FADING = `var(--life-fading, var(--life-alive, ${DEFAULT_FADING}))`;

/** The ramp that starts at a board's live colour. Forced colours have no other to go to. */
export const rampFrom =
  (alive: string): Ramp =>
  (share) =>
    alive === COLORS.alive
      ? `color-mix(in oklch, ${alive}, ${FADING} ${Math.round(100 * share)}%)`
      : alive;

/** A world's cells from the faintest to the live ones, which are always the last layer. */
export function layersOfStates(
  world: BaseWorld,
  color: string,
  cellStyle?: CellStyle,
  ramp = rampFrom(color),
): Layer[] {
  const dying = world.states - 2;
  if (!dying) return [{ cells: world, color, cellStyle }];
  const shades = Math.min(dying, MAX_SHADES);
  const firstOf = (shade: number) => 2 + Math.floor((shade * dying) / shades);
  const fading = Array.from({ length: shades }, (_, shade) => {
    const age = (shade + 0.5) / shades;
    return {
      cells: world.inStates!(firstOf(shade), firstOf(shade + 1) - 1),
      color: ramp(Math.min(1, 0.3 + age)),
      cellStyle,
      opacity: round(0.85 - 0.7 * age),
      isShade: true,
    };
  });
  return [...fading.reverse(), { cells: world.inStates!(1, 1), color, cellStyle }];
}
