// The color scheme for each value of `colorBy`.
import { attempt } from "../../core/attempt.js";
import { countLiveStates, isAlive } from "../../core/rules/states.js";
import type { BaseWorld } from "../../core/world/base-world.js";
import type { ColorBy } from "../look.js";
import { COLORS } from "../theme.js";
import type { Ancestry } from "./ancestry.js";

export interface Swatch {
  readonly color: string;
  /** The drawn size, as a fraction of a cell's normal size. */
  readonly scale?: number;
}

export interface Scheme {
  readonly swatches: readonly Swatch[];
  /** A second world whose live cells are drawn too, even if they are dead in the current world. */
  readonly also?: BaseWorld;
  /** Returns the index of the swatch for a cell that is alive or in `also`. */
  swatchOf(x: number, y: number): number;
}

/**
 * Mixing in some of the text color darkens a color on a light page and lightens it on a dark page.
 */
const themed = (name: string, color: string) =>
  `var(--life-${name}, color-mix(in oklab, currentColor 14%, ${color}))`;

/**
 * The colors go from light to dark, so they can be told apart without hue. Each covers twice the
 * age of the previous one.
 */
const AGES = [0, 17, 33, 50, 67, 83, 100].map((percent) => ({
  color: `color-mix(in oklch, ${themed("young", "#ffa41b")}, ${themed("old", "#4f46e5")} ${percent}%)`,
}));

/** The fates also differ in size, so they can be told apart without color. */
const FATES = [
  { color: themed("born", "#2f80ed"), scale: 0.5 },
  { color: themed("dying", "#f2681c"), scale: 0.75 },
  { color: COLORS.alive },
];

/**
 * These colors are from the palette of Masataka Okabe and Kei Ito, which is designed for
 * color-blind readers.
 */
const LINEAGES = ["#0072b2", "#e69f00", "#009e73", "#d55e00", "#56b4e9", "#cc79a7"].map(
  (color, index) => ({ color: themed(`family-${index + 1}`, color) }),
);

/**
 * Maps each themed color to its default value on a light page. Exports use these, because they have
 * no page CSS.
 */
export const PLAIN_COLORS: ReadonlyMap<string, string> = new Map(
  [
    {
      swatches: AGES,
      colors: ["#dc9126", "#e17443", "#da5965", "#c4478b", "#a440b0", "#7a41c7", "#4742c9"],
    },
    { swatches: FATES, colors: ["#2d72cf", "#d16028"] },
    {
      swatches: LINEAGES,
      colors: ["#09669e", "#c78c1b", "#108b69", "#b95716", "#4d9ecc", "#b26c94"],
    },
  ].flatMap(({ swatches, colors }) =>
    colors.map((color, index) => [swatches[index]!.color, color] as const),
  ),
);

const ONE_COLOR: Scheme = { swatches: [{ color: COLORS.alive }], swatchOf: () => 0 };

/** Returns the scheme of a rule that has several live colors, or `undefined` for other rules. */
function findOwnColors(world: BaseWorld): Scheme | undefined {
  const colors = countLiveStates(world.setup.rule);
  if (colors > 1)
    return { swatches: LINEAGES.slice(0, colors), swatchOf: (x, y) => world.read(x, y) - 1 };
}

/** Returns the scheme that a world has without `colorBy`. */
export const getPlainScheme = (world: BaseWorld) => findOwnColors(world) ?? ONE_COLOR;

export const SCHEMES: Record<ColorBy, (world: BaseWorld, ancestry: Ancestry) => Scheme> = {
  age(_, ancestry) {
    const swatchOf = (x: number, y: number) =>
      Math.min(32 - Math.clz32(ancestry.age(x, y)), AGES.length - 1);
    return { swatches: AGES, swatchOf };
  },
  fate(world) {
    // Stepping fails if the world has reached a limit. The game reports that error when it steps.
    const next = attempt(() => world.step()).value;
    if (!next) return getPlainScheme(world);
    return {
      swatches: FATES,
      also: next,
      swatchOf: (x, y) => world.read(x, y) && 1 + +isAlive(world.setup.rule, next.read(x, y)),
    };
  },
  lineage(world, ancestry) {
    return (
      findOwnColors(world) ?? { swatches: LINEAGES, swatchOf: (x, y) => ancestry.family(x, y) }
    );
  },
};
