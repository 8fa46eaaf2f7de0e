import type { CatalogueEntry, PatternKind } from "../core/catalogue/entry.js";
import type { Pattern } from "../core/patterns/pattern.js";
import type { Edges } from "../core/rules/board.js";

/** What a pattern of the library is for. Later releases may add kinds. */
export type LibraryKind = PatternKind | "breeder" | "eater" | "reflector" | "fuse" | "landmark";

interface Facts extends Omit<CatalogueEntry, "name" | "kind"> {
  /** Unique in the library, and fit for an address. */
  readonly name: string;
  readonly kind: LibraryKind;
}

/** A Pattern with its facts. Give it as `pattern`, or in the list of a `PatternPicker`. */
export interface LibraryPattern extends Facts, Omit<Pattern, "name"> {
  /** A `loop` within which it makes its point, if it does not repeat by itself. */
  readonly loop?: number;
}

interface Showing extends Pick<LibraryPattern, "view" | "loop"> {
  board: [edges: Edges, width: number, height: number];
}

/** It measures the cells by itself, so that importing one pattern brings in none of the engine. */
export function define(
  facts: Facts,
  encoded: string,
  { board: [edges, width, height], ...showing }: Showing,
): LibraryPattern {
  const rows = encoded
    .replace(/(\d+)(.)/g, (_, count: string, sign: string) => sign.repeat(+count))
    .split("$");
  return {
    ...facts,
    ...showing,
    ...(facts.discoverer && { author: facts.discoverer }),
    comments: [],
    width: Math.max(...rows.map((row) => row.length)),
    height: rows.length,
    population: rows.join("").replaceAll("b", "").length,
    board: { edges, width, height },
    encoded,
  };
}
