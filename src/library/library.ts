import type { LibraryKind, LibraryPattern } from "./define.js";
import * as patterns from "./patterns.js";

const KINDS: readonly LibraryKind[] = [
  "still-life",
  "oscillator",
  "spaceship",
  "gun",
  "puffer",
  "breeder",
  "methuselah",
  "eater",
  "reflector",
  "fuse",
  "landmark",
  "other-rule",
];

const inOrder = (): LibraryPattern[] =>
  Object.values(patterns).sort(
    (a, b) =>
      KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) ||
      (a.period ?? 0) - (b.period ?? 0) ||
      a.population - b.population ||
      (a.name < b.name ? -1 : 1),
  );

/**
 * Every pattern in the library, sorted by kind, then by period, and then by population. Importing
 * this array bundles them all, so import single patterns by name if you need only a few.
 *
 * @example <PatternPicker life={life} patterns={library.filter(({ kind }) => kind === "gun")} />
 */
export const library: readonly LibraryPattern[] = /* @__PURE__ */ inOrder();
