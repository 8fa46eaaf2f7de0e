import { catalogue } from "../../core/catalogue/catalogue.js";
import type { PatternKind } from "../../core/catalogue/entry.js";
import { findNamedPattern } from "../../core/catalogue/named-pattern.js";
import { searchPatterns } from "../../core/search/search-patterns.js";
import type { Searchable } from "../../core/search/searchable.js";
import type { WorldOptions } from "../../core/create/world-options.js";
import { fail, quote } from "../../core/errors.js";
import { isPattern } from "../../core/patterns/pattern.js";

/**
 * An entry in the list of a `PatternPicker`. Catalog entries and the patterns of the `/patterns`
 * entry point can be used as they are. The picker's search also matches the optional facts about
 * the pattern, such as `period`.
 */
export interface PatternChoice<Name extends string = string> extends Searchable {
  /**
   * The name that identifies the entry in `value` and `onChange`. It must be unique in the list.
   */
  readonly name: Name;
  /** The text to show below the thumbnail. Defaults to `name`. */
  readonly title?: string;
  /**
   * The group that the entry is listed in: a built-in kind such as `"oscillator"`, or your own
   * heading.
   */
  readonly kind?: PatternKind | (string & {});
  /**
   * The cells, in any form that the `pattern` option accepts. Defaults to the catalog pattern
   * called `name`.
   */
  readonly pattern?: WorldOptions["pattern"];
}

/** The group for choices that have no `kind`. */
export const OWN_KIND = "own";

export const kindOf = (choice: PatternChoice) => choice.kind ?? OWN_KIND;

export const patternOf = (choice: PatternChoice) =>
  choice.pattern ?? (isPattern(choice) ? choice : choice.name);

/** Returns the canonical catalog name for an alias or for a name in any spelling. */
const catalogueName = (name: string) => findNamedPattern(name)?.name;

export function toChoices(items: readonly (string | PatternChoice)[]): PatternChoice[] {
  const hasName = (item?: { name?: unknown }) => typeof (item?.name ?? item) === "string";
  const rule = "patterns must be a list of names or of entries such as { name, pattern }";
  if (!Array.isArray(items)) fail("invalid-option", `${rule}, not ${quote(items)}.`);
  if (!items.every(hasName)) {
    const index = items.findIndex((item: PatternChoice) => !hasName(item));
    fail("invalid-option", `${rule}, but patterns[${index}] has no name.`);
  }
  return items.map(toChoice);
}

function toChoice(item: string | PatternChoice): PatternChoice {
  if (typeof item !== "string") return item;
  const canonical = catalogueName(item);
  return { ...catalogue.find(({ name }) => name === canonical), name: item };
}

/** Finds the choice with this name, or else the same catalog pattern under another spelling. */
export function findChoice(choices: readonly PatternChoice[], name?: string | null) {
  if (typeof name !== "string") return;
  const exact = choices.find((choice) => choice.name === name);
  const canonical = !exact && catalogueName(name);
  if (!canonical) return exact;
  return choices.find((choice) => !choice.pattern && catalogueName(choice.name) === canonical);
}

/**
 * Returns the choices that match a search, best first. An alias of a built-in pattern matches too. A
 * pattern that is listed under several headings is returned once.
 */
export function searchChoices(
  choices: readonly PatternChoice[],
  search: string,
  wordsOf: (choice: PatternChoice) => string,
): PatternChoice[] {
  const exact = findChoice(choices, search.trim());
  const found = [...(exact ? [exact] : []), ...searchPatterns(choices, search, wordsOf)];
  const isSame = (a: PatternChoice, b: PatternChoice) =>
    patternOf(a) === patternOf(b) && (a.title ?? a.name) === (b.title ?? b.name);
  return found.filter(
    (choice, index) => found.findIndex((other) => isSame(choice, other)) === index,
  );
}
