import type { PatternName } from "./named-pattern.js";

/** What a catalogue pattern does. `"puffer"` covers all that travels and grows. Later releases may add kinds. */
export type PatternKind =
  "still-life" | "oscillator" | "spaceship" | "gun" | "puffer" | "methuselah" | "other-rule";

/** The facts about a named pattern. Its cells come from `createWorld({ pattern: entry.name })`. */
export interface CatalogueEntry {
  /** What to give as `pattern`. */
  readonly name: PatternName;
  readonly title: string;
  readonly kind: PatternKind;
  readonly description: string;
  /** Its rule, if that is not Conway's. */
  readonly rule?: string;
  /** The generations after which it repeats. Of a gun or puffer, those after which its output does. */
  readonly period?: number;
  /** Such as `"c/4 diagonal"`, where c is one cell a generation. */
  readonly speed?: string;
  /** The generations until it dies, or only still lifes, oscillators and departing ships are left. */
  readonly lifespan?: number;
  readonly discoverer?: string;
  /** The year of its discovery. */
  readonly year?: number;
  /** Other names that people search for. */
  readonly aliases?: readonly string[];
}
