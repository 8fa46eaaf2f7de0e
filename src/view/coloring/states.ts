// Turns cell states into layers: one for each live color, and a series of fading shades for dying
// cells.
import { countLiveStates } from "../../core/rules/states.js";
import type { BaseWorld } from "../../core/world/base-world.js";
import { splitByColor } from "../../core/world/colors.js";
import { round } from "../paths.js";
import type { CellStyle, Layer } from "../scene.js";
import { COLORS } from "../theme.js";
import { getPlainScheme } from "./schemes.js";

/** If a rule has more dying states than this, several states share a shade. */
export const MAX_SHADES = 12;

/** Returns the color of a dying cell at a position from 0 (just died) to 1 (almost gone). */
export type Ramp = (share: number) => string;

export const DEFAULT_FADING = "#7357ff";

/** If a theme sets only `--life-alive`, dying cells fade in that color. */
const FADING = `var(--life-fading, var(--life-alive, ${DEFAULT_FADING}))`;

/**
 * Returns the ramp that starts at a board's live color. A forced or custom color stays constant.
 */
export const rampFrom =
  (alive: string): Ramp =>
  (share) =>
    alive === COLORS.alive
      ? `color-mix(in oklch, ${alive}, ${FADING} ${Math.round(100 * share)}%)`
      : alive;

/**
 * Returns a layer for each live state. A rule's own colors apply only if `color` is the theme's
 * live color.
 */
export function getLiveLayers(world: BaseWorld, color: string, cellStyle?: CellStyle): Layer[] {
  const { swatches } = getPlainScheme(world);
  return splitByColor(world).map((cells, index) => ({
    cells,
    color: color === COLORS.alive ? swatches[index]!.color : color,
    cellStyle,
  }));
}

/** Returns the layers of a world's dying cells, faintest first. Most rules have none. */
export function getDyingLayers(
  world: BaseWorld,
  color: string,
  cellStyle?: CellStyle,
  ramp = rampFrom(color),
): Layer[] {
  const dying = world.states - 1 - countLiveStates(world.setup.rule);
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
  return fading.reverse();
}

/** Returns all of a world's cells as layers, with the live ones in front. */
export const layersOfStates = (world: BaseWorld, color: string, cellStyle?: CellStyle) => [
  ...getDyingLayers(world, color, cellStyle),
  ...getLiveLayers(world, color, cellStyle),
];
