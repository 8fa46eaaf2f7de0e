import type { CatalogueEntry } from "./entry.js";

/** What a search can go by. The entries of the catalogue and the library are such. */
export interface Searchable extends Partial<Omit<CatalogueEntry, "name" | "kind">> {
  readonly name: string;
  readonly kind?: string;
}

const simplify = (text: string) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** A period, or else a word. */
const TERM = /period[\s-]*\d+|\S+/gi;

/**
 * The patterns that fit every word of a search, whatever its case and punctuation. If none does by
 * its names and facts, descriptions count too.
 *
 * @param wordsOf More words for each pattern, such as a translated title.
 * @example searchPatterns(catalogue, "period 15 oscillator")
 */
export function searchPatterns<Entry extends Searchable>(
  patterns: readonly Entry[],
  search: string,
  wordsOf: (entry: Entry) => string = () => "",
): Entry[] {
  const terms = search.match(TERM) ?? [];
  const matching = (more: (entry: Entry) => string) =>
    patterns.filter((entry) => terms.every((term) => fits(entry, term, more(entry))));
  const found = matching(wordsOf);
  return found.length ? found : matching((entry) => `${wordsOf(entry)} ${entry.description ?? ""}`);
}

function fits(entry: Searchable, term: string, more: string): boolean {
  const {
    name,
    title,
    aliases = [],
    kind,
    period,
    speed = "",
    rule = "",
    lifespan,
    discoverer,
    year,
  } = entry;
  const word = simplify(term);
  const [fraction = "", direction] = speed.split(" ");
  // Numbers must be whole: period 15 is not period 156, and c/4 is not c/45.
  if (period && /^period\d+$/.test(word)) return word === `period${period}`;
  if (speed && /^\d*c\/\d+$/i.test(term)) return word === simplify(fraction);
  const exact = [period, period && `p${period}`, fraction, year, lifespan].map((fact) =>
    simplify(`${fact ?? ""}`),
  );
  if (exact.includes(word)) return true;

  const names = [`${more} ${title ?? ""} ${name}`, ...aliases];
  const facts = /^\d*$/.test(word)
    ? []
    : [kind && `${kind}s`, period && "period", direction, rule, discoverer];
  return [...names, ...facts].some((text) => text && simplify(text).includes(word));
}
