import { library, type LibraryKind } from "react-lifeboard/patterns";

/** Each kind's heading, the liveliest first. */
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

export const LIVELIEST_FIRST = Object.keys(HEADINGS).flatMap((kind) =>
  library.filter((pattern) => pattern.kind === kind),
);
