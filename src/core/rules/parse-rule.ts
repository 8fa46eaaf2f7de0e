import { checkChoice } from "../checks.js";
import { fail, quote } from "../errors.js";
import { readColorRule } from "./colors.js";
import { splitStates, withStates } from "./generations.js";
import { isotropicRule } from "./isotropic.js";
import { isLargerThanLife, readLargerThanLife } from "./larger-than-life.js";
import { checkRuleLength } from "./limits.js";
import { readMapRule, ruleOfFunction } from "./map.js";
import { withoutMarkings } from "./markings.js";
import { ruleNamed } from "./names.js";
import { maskOf } from "./neighbors.js";
import { CONWAY, CONWAY_RULE } from "./rule.js";
import type { Neighborhood, Rule, RuleDefinition, RuleSource } from "./rule.js";

const NEIGHBORHOODS: Record<Neighborhood, [letter: string, size: number]> = {
  moore: ["", 8],
  hexagonal: ["H", 6],
  "von-neumann": ["V", 4],
};

const UNSUPPORTED_FAMILIES: [shape: RegExp, family: string][] = [
  [/^[bs\d][\d/bs]*\d-?[mop][-\w/]*h$/, "an isotropic rule on hexagons"],
  [/^[a-z][-\w&']+$/, "a rule table or an unknown name"],
];

/**
 * Reads a rule from a string in any notation, a name, an object or a function. A grid suffix is
 * ignored.
 */
export function parseRule(source: RuleSource): Rule {
  if (typeof source === "function") return ruleOfFunction(source);
  return typeof source === "string"
    ? readRuleText(source.split(":", 1)[0]!)
    : totalisticRule(source);
}

function totalisticRule(definition: RuleDefinition): Rule {
  if (![definition?.birth, definition?.survival].every(Array.isArray)) {
    fail(
      "invalid-rule",
      `A rule is text such as "${CONWAY}", or { birth: [3], survival: [2, 3] }, not ${quote(definition)}.`,
    );
  }
  const { birth, survival, neighborhood = "moore", states = 2 } = definition;
  checkChoice("neighborhood", neighborhood, Object.keys(NEIGHBORHOODS));
  const [letter, size] = NEIGHBORHOODS[neighborhood];
  for (const count of [...birth, ...survival]) {
    if (!Number.isInteger(count) || count < 0 || count > size) {
      fail(
        "invalid-rule",
        `The rule counts ${quote(count)} neighbors, but a cell has 0 to ${size}.`,
      );
    }
  }
  const digits = (counts: readonly number[]) => [...new Set(counts)].sort().join("");
  const text = `B${digits(birth)}/S${digits(survival)}${letter}`;
  return withStates(
    { ...CONWAY_RULE, text, birth: maskOf(birth), survival: maskOf(survival), neighborhood },
    states,
  );
}

/** One side of a rule: counts, each with any letters. */
const SIDE = String.raw`((?:\d-?[aceijknqrtwyz]*)*)`;
const TWO_SIDES = RegExp(`^([bs]?)${SIDE}(?:([/_]|(?=[bs]))([bs]?)${SIDE})?([hv]?)$`);

function readRuleText(written: string): Rule {
  checkRuleLength(written);
  const compact = withoutMarkings(written.replace(/\s/g, ""));
  if (/^MAP|^map.{6}/.test(compact)) return readMapRule(compact);
  const spelling = ruleNamed(compact) ?? compact;
  const colorRule = readColorRule(spelling);
  if (colorRule) return colorRule;
  const text = spelling.toLowerCase();
  if (isLargerThanLife(text)) {
    const rule = readLargerThanLife(text);
    return "text" in rule ? rule : totalisticRule(rule);
  }
  const [base, states] = splitStates(spelling) ?? [text, 2];
  return withStates(readTwoSides(base, written), states);
}

/**
 * Golly ignores a "-" that has no letters after it, but people also use "-" for a range of counts.
 * Throws if those two readings differ.
 */
function withoutBareMinus(side: string, written: string): string {
  return side.replace(/(\d)-(?![a-z])(?=(\d?))/g, (_, from: string, to: string) => {
    if (+to > +from + 1) {
      const range = "0123456789".slice(+from, +to + 1);
      fail(
        "invalid-rule",
        `In ${quote(written)}, "${from}-${to}" could be a range or two counts. Write ${range} or ${from}${to}.`,
      );
    }
    return from;
  });
}

function readTwoSides(text: string, written: string): Rule {
  const [match, firstSide, first = "", slash, secondSide, second = "", letter] =
    TWO_SIDES.exec(text) ?? [];
  if (!match || (firstSide ? firstSide === secondSide : slash !== "/")) {
    const family = UNSUPPORTED_FAMILIES.find(([shape]) =>
      shape.test(written.replace(/\s/g, "").toLowerCase()),
    )?.[1];
    fail(
      family ? "unsupported-rule" : "invalid-rule",
      `${quote(written)} is ${family ?? "not a rule"}. Rules look like "B36/S23", "345/2/4" or "HighLife".`,
    );
  }
  // A "b" or "s" on one side determines the other side. Without either, survival comes first.
  const birthFirst = firstSide === "b" || secondSide === "s";
  const birth = withoutBareMinus(birthFirst ? first : second, written);
  const survival = withoutBareMinus(birthFirst ? second : first, written);
  if (/\D/.test(birth + survival)) {
    if (letter)
      fail(
        "unsupported-rule",
        `${quote(written)} has letters, which work only with eight neighbors. Remove them, or the final ${letter.toUpperCase()}.`,
      );
    const rule = isotropicRule(birth, survival);
    return /[a-z]/.test(rule.text) ? rule : readRuleText(rule.text);
  }
  return totalisticRule({
    birth: Array.from(birth, Number),
    survival: Array.from(survival, Number),
    neighborhood: letter === "h" ? "hexagonal" : letter === "v" ? "von-neumann" : "moore",
  });
}
