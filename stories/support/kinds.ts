import { catalogue } from "react-lifeboard/core";
import { library, type LibraryKind } from "react-lifeboard/patterns";

/**
 * The heading for each kind of pattern, in display order. The kinds that move the most come first.
 */
export const HEADINGS: Record<LibraryKind, string> = {
  gun: "Guns",
  spaceship: "Spaceships",
  oscillator: "Oscillators",
  puffer: "Puffers and rakes",
  breeder: "Breeders",
  methuselah: "Methuselahs",
  reflector: "Reflectors",
  eater: "Eaters",
  fuse: "Fuses",
  landmark: "Landmarks",
  "other-rule": "Other rules",
  "still-life": "Still lifes",
};

const isBuiltIn = (pattern: { name: string }) =>
  catalogue.some(({ name }) => name === pattern.name);

/** Within each kind, the built-in patterns come first, because they are the better known. */
export const PATTERNS_BY_KIND = Object.keys(HEADINGS).flatMap((kind) =>
  library.filter((pattern) => pattern.kind === kind).sort((a, b) => +isBuiltIn(b) - +isBuiltIn(a)),
);

/** The patterns that a newcomer sees first. */
export const BEST_KNOWN = [
  "glider",
  "pulsar",
  "gosper-glider-gun",
  "spaceship",
  "r-pentomino",
  "blinker",
  "pentadecathlon",
  "acorn",
  "puffer-train",
  "block",
].map((wanted) => library.find(({ name }) => name === wanted)!);
