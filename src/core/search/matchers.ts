import { attempt } from "../attempt.js";
import { startsWithApgcode } from "../formats/apgcode.js";
import { parseRule } from "../rules/parse-rule.js";
import { CONWAY } from "../rules/rule.js";
import { matchApgcode } from "./match-apgcode.js";
import { simplify, type Searchable } from "./searchable.js";

/**
 * Tests one pattern against one term. `words` holds the pattern's names and any other searched
 * text.
 */
export type Matcher = (entry: Searchable, words: string[]) => boolean;

const SPEED = /^(\d*)c(?:\/(\d+))?/i;

/** Returns a speed such as "2c/4" in cells per generation. */
function readSpeed(speed: string): number | undefined {
  const [found, cells, generations = 1] = SPEED.exec(speed) ?? [];
  return found ? +(cells || 1) / +generations : undefined;
}

/** Returns the matcher of a term that names a fact, such as a period, a speed or a rule. */
export function matchFact(term: string): Matcher | undefined {
  const [, sign, orEqual, limit] = /^p(?:eriod)?\s*([<>])(=?)\s*(\d+)/i.exec(term) ?? [];
  if (limit) {
    const isBeyond = (period: number) => (sign === ">" ? period > +limit : period < +limit);
    return ({ period }) => !!period && (isBeyond(period) || (!!orEqual && period === +limit));
  }
  // A period or a speed is matched whole: period 15 is not period 156, and c/4 is not c/45.
  const period = /^p(?:eriod(?:of)?)?(\d+)$/.exec(simplify(term))?.[1];
  if (period) {
    const inWords = RegExp(`p(eriod)?${period}(?!\\d)`);
    return (entry, words) =>
      entry.period ? entry.period === +period : words.some((text) => inWords.test(text));
  }
  // A letter after a speed is the first of "diagonal" or "orthogonal".
  const [isSpeed, letter] = /^\d*c\/\d+([do]?)\W*$/i.exec(term) ?? [];
  if (isSpeed) {
    const inText = matchWord(term);
    const direction = { d: "diagonal", o: "orthogonal" }[letter!.toLowerCase()] ?? "";
    return (entry, words) =>
      entry.speed
        ? readSpeed(entry.speed) === readSpeed(term) && entry.speed.endsWith(direction)
        : !direction && inText(entry, words);
  }
  if (startsWithApgcode(term)) return matchApgcode(term);
  const rule = /\/|^b\d.*s/i.test(term) && normalizeRule(term);
  return rule ? (entry) => getRule(entry) === rule : undefined;
}

export function matchWord(term: string): Matcher {
  const word = simplify(term);
  const isNumber = /^\d*$/.test(word);
  const inWords = RegExp(word && isNumber ? `(?<!\\d)${word}(?!\\d)` : word.replaceAll(".", "\\."));
  return (entry, words) => {
    const { kind, period, speed = "", rule, lifespan, discoverer, year } = entry;
    const [fraction = "", direction] = speed.split(" ");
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
export const normalizeRule = (text: string) => attempt(() => parseRule(text)).value?.text;

export const getRule = ({ rule }: Searchable) => (rule ? normalizeRule(rule) : CONWAY);

/** Shorter words are too alike to correct. */
const MIN_CORRECTED_LETTERS = 4;

/** Also matches a word of a name that differs by one letter, or by the order of two. */
export function matchNearWord(term: string): Matcher {
  const [word, matchesExactly] = [simplify(term), matchWord(term)];
  const isNear = (other: string) => {
    let at = 0;
    while (at < word.length && word[at] === other[at]) at++;
    const [ours, theirs] = [word.slice(at), other.slice(at)];
    const swapped = `${ours[1]}${ours[0]}${ours.slice(2)}`;
    return (
      [ours.slice(1), swapped].includes(theirs) || [ours, ours.slice(1)].includes(theirs.slice(1))
    );
  };
  if (word.length < MIN_CORRECTED_LETTERS || /\d/.test(word)) return matchesExactly;
  return (entry, words) => {
    const { name, title = name, aliases = [], kind = "", discoverer = "" } = entry;
    const parts = [title, ...aliases, kind, discoverer].flatMap((text) => text.split(/[\s-]/));
    return matchesExactly(entry, words) || [...words, ...parts.map(simplify)].some(isNear);
  };
}
