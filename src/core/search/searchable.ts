import type { CatalogueEntry } from "../catalogue/entry.js";

/**
 * An item that {@link searchPatterns} can search. Only `name` is required. Entries of `catalogue`
 * and the patterns in `react-lifeboard/patterns` have this shape.
 */
export interface Searchable extends Partial<Omit<CatalogueEntry, "name" | "kind">> {
  /** The pattern's name. */
  readonly name: string;
  /** What the pattern does, such as `"oscillator"`. */
  readonly kind?: string;
}

/**
 * Drops case, accents and punctuation. A dot stays between two numbers, so that they do not join.
 */
export const simplify = (text: string) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/(\d)[^\p{L}\p{N}]+(?=\d)|[^\p{L}\p{N}]/gu, (_, digit?: string) =>
      digit ? `${digit}.` : "",
    );
