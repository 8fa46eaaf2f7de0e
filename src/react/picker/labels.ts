import type { PatternKind } from "../../core/catalogue/entry.js";
import type { LifeError } from "../../core/errors.js";
import { OWN_KIND, type PatternChoice } from "./choices.js";

/** The words of `PatternPicker`. */
export interface PatternPickerLabels {
  /** The name of the whole choice. */
  patterns: string;
  search: string;
  filter: string;
  allKinds: string;
  noMatch: string;
  /** A heading for each kind. Patterns that state no kind are under `own`. */
  kinds: Partial<Record<PatternKind | "own" | (string & {}), string>>;
  /** What a pattern is called. */
  title(choice: PatternChoice): string;
  /** What is shown for a pattern that cannot be read. */
  error(error: LifeError): string;
}

export const PICKER_LABELS: PatternPickerLabels = {
  patterns: "Pattern",
  search: "Search patterns",
  filter: "Kind of pattern",
  allKinds: "All kinds",
  noMatch: "No pattern matches.",
  kinds: {
    "still-life": "Still lifes",
    oscillator: "Oscillators",
    spaceship: "Spaceships",
    gun: "Guns",
    puffer: "Puffers and rakes",
    breeder: "Breeders",
    methuselah: "Methuselahs",
    eater: "Eaters",
    reflector: "Reflectors",
    fuse: "Fuses",
    landmark: "Landmarks",
    "other-rule": "Other rules",
    [OWN_KIND]: "Your patterns",
  },
  title: ({ title, name }) => title ?? name,
  error: ({ message }) => message,
};
