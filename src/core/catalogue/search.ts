import { attempt } from "../attempt.js";
import { ruleNamed } from "../rules/names.js";
import { parseRule } from "../rules/parse-rule.js";
import { CONWAY } from "../rules/rule.js";
import type { CatalogueEntry } from "./entry.js";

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
const simplify = (text: string) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/(\d)[^\p{L}\p{N}]+(?=\d)|[^\p{L}\p{N}]/gu, (_, digit?: string) =>
      digit ? `${digit}.` : "",
    );

/** Matches one search term: a period such as "period 15", or else a single word. */
const TERM = /\b(?:period(?: +of)?|p)[\s:=-]*\d+(?![^\s,])|\S+/gi;
/** Connecting words that a search ignores, as in "a gun by Gosper with period 30". */
const FILLER =
  /^(an?|the|and|by|with|of|in|from|under|that|has|is|found|discovered|patterns?|speed|rule)\W*$/i;

/**
 * Tests one pattern against one term. `words` holds the pattern's names and any other searched
 * text.
 */
type Matcher = (entry: Searchable, words: string[]) => boolean;

/**
 * Returns the patterns that match every word of `search`, ignoring case and punctuation. A word may
 * also be a period, a speed or a rule. Words such as "by" and "with" are ignored. Descriptions are
 * searched only if no pattern matches by its names and facts.
 *
 * @param wordsOf Returns more text to search for a pattern, such as a translated title.
 * @example searchPatterns(catalogue, "oscillator with period 15")
 */
export function searchPatterns<Entry extends Searchable>(
  patterns: readonly Entry[],
  search: string,
  wordsOf: (entry: Entry) => string = () => "",
): Entry[] {
  const all = search.match(TERM) ?? [];
  const meaningful = all.filter((term) => !FILLER.test(term));
  const matchers = (meaningful.length ? meaningful : all).map(createMatcher);
  const namedRule = findNamedRule(search);
  const matching = (more: (entry: Entry) => string) =>
    patterns.filter((entry) => {
      const { title = "", name, aliases = [] } = entry;
      const words = [more(entry), title, name, ...aliases].map(simplify);
      return (
        (namedRule && getRule(entry) === namedRule) ||
        matchers.every((matches) => matches(entry, words))
      );
    });
  const found = matching(wordsOf);
  return found.length ? found : matching((entry) => `${wordsOf(entry)} ${entry.description ?? ""}`);
}

function createMatcher(term: string): Matcher {
  const word = simplify(term);
  // A period or a speed is matched whole: period 15 is not period 156, and c/4 is not c/45.
  const period = /^p(?:eriod(?:of)?)?(\d+)$/.exec(word)?.[1];
  if (period) {
    const inWords = RegExp(`p(eriod)?${period}(?!\\d)`);
    return (entry, words) =>
      entry.period ? entry.period === +period : words.some((text) => inWords.test(text));
  }
  const isSpeed = /^\d*c\/\d+\W*$/i.test(term);
  const rule = !isSpeed && /\/|^b\d.*s/i.test(term) && normalizeRule(term);
  if (rule) return (entry) => getRule(entry) === rule;

  const isNumber = /^\d*$/.test(word);
  const inWords = RegExp(word && isNumber ? `(?<!\\d)${word}(?!\\d)` : word.replaceAll(".", "\\."));
  return (entry, words) => {
    const { kind, period, speed = "", rule, lifespan, discoverer, year } = entry;
    const [fraction = "", direction] = speed.split(" ");
    if (speed && isSpeed) return word === simplify(fraction);
    if ([period, fraction, year, lifespan].some((fact) => simplify(`${fact ?? ""}`) === word))
      return true;
    const facts = isNumber
      ? []
      : [kind && `${kind}s`, period && "period", direction, rule, discoverer];
    return [...words, ...facts.map((fact) => simplify(fact || ""))].some((text) =>
      inWords.test(text),
    );
  };
}

/** Returns the canonical spelling of a rule, or `undefined` if the text is not a rule. */
const normalizeRule = (text: string) => attempt(() => parseRule(text)).value?.text;

const getRule = ({ rule }: Searchable) => (rule ? normalizeRule(rule) : CONWAY);

/**
 * Returns the rule that a whole search names. "Conway" and "Life" are searched as words instead.
 */
function findNamedRule(search: string): string | undefined {
  const rule = ruleNamed(search.replace(/\s/g, ""));
  return rule && rule !== CONWAY ? normalizeRule(rule) : undefined;
}
