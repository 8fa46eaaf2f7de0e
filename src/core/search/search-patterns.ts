import { findNamedPattern, MAX_NAME_LENGTH } from "../catalogue/named-pattern.js";
import { ruleNamed } from "../rules/names.js";
import { CONWAY } from "../rules/rule.js";
import { getRule, matchFact, matchNearWord, matchWord, normalizeRule } from "./matchers.js";
import { simplify, type Searchable } from "./searchable.js";

/** Matches one search term: a period such as "period 15" or "p > 20", or else a single word. */
const TERM = /\b(?:period(?: +of)?|p)[\s:=<>-]*\d+(?![^\s,])|\S+/gi;
/** Connecting words that a search ignores, as in "a gun by Gosper with period 30". */
const FILLER =
  /^(an?|the|and|by|with|of|in|from|under|that|has|is|found|discovered|patterns?|speed|rule)\W*$/i;

/**
 * Returns the patterns that match every word of `search`, ignoring case and punctuation. An exact
 * name comes first, then titles with those words, and then patterns that match by other facts.
 *
 * A word may also be a period (`p15`, `p>20`), a speed (`c/4`, `c/4d`), a rule or an apgcode. Words
 * such as "by" and "with" are ignored. If nothing matches, descriptions are searched, and then
 * near spellings.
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
  const terms = meaningful.length ? meaningful : all;
  const namedRule = findNamedRule(search);
  const facts = terms.map(matchFact);
  const words = terms.filter((term, index) => simplify(term) && !facts[index]);
  const exactName = simplify(search);

  /** Returns the matching patterns in order, or `undefined` if there are none. */
  function find(match: typeof matchWord, getText: (entry: Entry) => string) {
    const matchers = terms.map((term, index) => facts[index] ?? match(term));
    const found = patterns.filter((entry) => {
      const texts = [getText(entry), ...listNames(entry)].map(simplify);
      return (
        (namedRule && getRule(entry) === namedRule) ||
        matchers.every((matches) => matches(entry, texts))
      );
    });
    if (!found.length) return;
    if (!words.length) return found;

    // Among titles that have the words, a built-in pattern is the best known, and then the shortest.
    const inTitle = words.map(match);
    function getRank(entry: Entry) {
      if (listNames(entry).some((each) => simplify(each) === exactName)) return 0;
      const { name, title = name } = entry;
      return inTitle.every((matches) => matches({ name: title }, [simplify(title)]))
        ? title.length + (findNamedPattern(name) ? 0 : MAX_NAME_LENGTH)
        : Number.MAX_VALUE;
    }
    const ranks = new Map(found.map((entry) => [entry, getRank(entry)]));
    return found.sort((a, b) => ranks.get(a)! - ranks.get(b)!);
  }
  return (
    find(matchWord, wordsOf) ??
    find(matchWord, (entry) => `${wordsOf(entry)} ${entry.description ?? ""}`) ??
    find(matchNearWord, wordsOf) ??
    []
  );
}

const listNames = ({ title = "", name, aliases = [] }: Searchable) => [title, name, ...aliases];

/**
 * Returns the rule that a whole search names. "Conway" and "Life" are searched as words instead.
 */
function findNamedRule(search: string): string | undefined {
  const rule = ruleNamed(search.replace(/\s/g, ""));
  return rule && rule !== CONWAY ? normalizeRule(rule) : undefined;
}
