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

export const PATTERNS_BY_KIND = Object.keys(HEADINGS).flatMap((kind) =>
  library.filter((pattern) => pattern.kind === kind),
);
