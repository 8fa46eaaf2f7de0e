import type { PatternKind } from "../../core/catalogue/entry.js";
import type { LifeError } from "../../core/errors.js";
import { OWN_KIND, type PatternChoice } from "./choices.js";

/** The texts of `PatternPicker`. Pass any of them in its `labels` prop. */
export interface PatternPickerLabels {
  /** The accessible name of the list of patterns. Defaults to `"Pattern"`. */
  patterns: string;
  /** The name and placeholder of the search field. Defaults to `"Search patterns"`. */
  search: string;
  /** The accessible name of the menu that filters by kind. Defaults to `"Kind of pattern"`. */
  filter: string;
  /** The menu option that turns the filter off. Defaults to `"All kinds"`. */
  allKinds: string;
  /** The message shown when the search finds nothing. Defaults to `"No pattern matches."`. */
  noMatch: string;
  /** The heading for each kind of pattern. The key `own` is for patterns that have no `kind`. */
  kinds: Partial<Record<PatternKind | "own" | (string & {}), string>>;
  /** Returns the text to show below a thumbnail. Defaults to the entry's `title` or `name`. */
  title(choice: PatternChoice): string;
  /** Returns the text to show for an invalid pattern or list. Defaults to `error.message`. */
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
