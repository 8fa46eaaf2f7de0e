import type { CatalogueEntry, PatternKind } from "../core/catalogue/entry.js";
import type { Pattern } from "../core/patterns/pattern.js";
import type { Edges } from "../core/rules/board.js";

/**
 * The category of a pattern in the library. Later releases may add kinds. It is a `PatternKind`, or
 * one of these:
 *
 * - `"breeder"` grows with the square of time.
 * - `"eater"` destroys other patterns and then repairs itself.
 * - `"reflector"` changes the direction of a glider.
 * - `"fuse"` is a line of cells that burns away from one end.
 * - `"landmark"` is notable for another reason.
 */
export type LibraryKind = PatternKind | "breeder" | "eater" | "reflector" | "fuse" | "landmark";

interface Facts extends Omit<CatalogueEntry, "name" | "kind"> {
  /** An identifier that is unique in the library and safe in a URL, such as `"sir-robin"`. */
  readonly name: string;
  /** The pattern's category, such as `"oscillator"` or `"eater"`. */
  readonly kind: LibraryKind;
}

/**
 * A pattern from `react-lifeboard/patterns`: a `Pattern` with a title, a description and other
 * facts. Pass it as `pattern`, or in the `patterns` of a `PatternPicker`.
 *
 * @example
 * import { snark } from "react-lifeboard/patterns";
 * <LifeBoard pattern={snark} loop={snark.loop} />
 */
export interface LibraryPattern extends Facts, Omit<Pattern, "name"> {
  /**
   * A suggested value for the `loop` prop: the number of generations that shows what the pattern
   * does. Present only if the pattern does not repeat by itself.
   */
  readonly loop?: number;
}

interface DisplayOptions extends Pick<LibraryPattern, "view" | "loop"> {
  board: [edges: Edges, width: number, height: number];
}

/**
 * Builds a library pattern. It measures the cells itself, so that importing a pattern does not
 * bundle the engine.
 */
export function define(
  facts: Facts,
  encoded: string,
  { board: [edges, width, height], ...display }: DisplayOptions,
): LibraryPattern {
  const rows = encoded
    .replace(/(\d+)(.)/g, (_, count: string, sign: string) => sign.repeat(+count))
    .split("$");
  return {
    ...facts,
    ...display,
    ...(facts.discoverer && { author: facts.discoverer }),
    comments: [],
    width: Math.max(...rows.map((row) => row.length)),
    height: rows.length,
    population: rows.join("").replaceAll("b", "").length,
    board: { edges, width, height },
    encoded,
  };
}
