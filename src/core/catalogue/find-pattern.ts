import { fail, quote } from "../errors.js";
import { parseIfPattern, parsePattern } from "../formats/parse-pattern.js";
import { mayHoldRows, type Pattern } from "../patterns/pattern.js";
import { patternFromRows, type Rows } from "../patterns/rows.js";
import { parseRule } from "../rules/parse-rule.js";
import { CONWAY, type RuleSource } from "../rules/rule.js";
import { findNamedPattern, MAX_NAME_LENGTH, namesAndAliases, simplify } from "./named-pattern.js";

/**
 * The hint is the same for every name, because a list of the library's names would add 2 kB to the
 * engine.
 */
const LIBRARY_HINT =
  'The snark and hundreds of other patterns are in "react-lifeboard/patterns": import one from there, and pass it as in pattern={snark}.';

/** Returns the Pattern for a `pattern` option that is a built-in name, a file's text or rows. */
export function findPattern(written: string | Rows, rule?: RuleSource): Pattern {
  if (typeof written !== "string")
    return patternFromRows(written, {}, parseRule(rule ?? CONWAY).states);
  const named = findNamedPattern(written);
  if (mayHoldRows(written))
    return named ? (parseIfPattern(written) ?? named) : parsePattern(written);
  return named ?? readUnnamed(written);
}

function readUnnamed(text: string): Pattern {
  if (text.length > MAX_NAME_LENGTH || !text.trim()) return parsePattern(text);
  return (
    parseIfPattern(text) ??
    fail(
      "unknown-pattern",
      `${quote(text)} is neither a built-in pattern's name nor a file's text. The nearest names are ${nearest(simplify(text), namesAndAliases()).join(", ")}. ${LIBRARY_HINT}`,
    )
  );
}

/**
 * Returns the three names that share the most letter pairs with `word`, relative to their length.
 */
function nearest(word: string, names: string[]): string[] {
  const likeness = (name: string) => {
    const spelled = ` ${simplify(name)} `;
    const shared = [...spelled].filter((letter, at) =>
      ` ${word} `.includes(letter + spelled[at + 1]),
    );
    return shared.length / (spelled.length + word.length);
  };
  return names.sort((a, b) => likeness(b) - likeness(a)).slice(0, 3);
}
