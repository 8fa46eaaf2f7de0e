import type { PatternName } from "./named-pattern.js";

/**
 * What a built-in pattern does. Later releases may add kinds.
 *
 * - `"still-life"` never changes.
 * - `"oscillator"` repeats in place.
 * - `"spaceship"` repeats while it moves across the board.
 * - `"gun"` stays in place and emits spaceships.
 * - `"puffer"` is any pattern that moves and grows.
 * - `"methuselah"` starts small and takes a long time to settle.
 * - `"other-rule"` runs under a rule other than Conway's.
 */
export type PatternKind =
  "still-life" | "oscillator" | "spaceship" | "gun" | "puffer" | "methuselah" | "other-rule";

/**
 * The facts about a built-in pattern. To get its cells, call
 * `createWorld({ pattern: entry.name })`.
 */
export interface CatalogueEntry {
  /** The name to pass as `pattern`, such as `"gosper-glider-gun"`. */
  readonly name: PatternName;
  /** The name for display, such as `"Gosper glider gun"`. */
  readonly title: string;
  /** What the pattern does, such as `"oscillator"`. */
  readonly kind: PatternKind;
  /** A short description in English. */
  readonly description: string;
  /** The rule that the pattern runs under, such as `"B36/S23"`. Absent for Conway's rule. */
  readonly rule?: string;
  /**
   * The number of generations after which the pattern repeats. For a gun or puffer, this is the
   * period of its output.
   */
  readonly period?: number;
  /**
   * How fast the pattern moves, such as `"c/4 diagonal"`. The letter c means one cell per
   * generation.
   */
  readonly speed?: string;
  /**
   * The number of generations until the pattern dies, or until only still lifes, oscillators and
   * departing spaceships are left.
   */
  readonly lifespan?: number;
  /** Who discovered the pattern. */
  readonly discoverer?: string;
  /** The year in which the pattern was discovered. */
  readonly year?: number;
  /** Other names for the pattern, which `searchPatterns` also matches. */
  readonly aliases?: readonly string[];
}
