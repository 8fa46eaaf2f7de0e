import { checkChoice } from "../checks.js";
import { fail, quote } from "../errors.js";
import { isotropicRule } from "./isotropic.js";
import { readMapRule, ruleOfFunction } from "./map.js";
import { checkRuleLength, CONWAY } from "./rule.js";
import type { Neighborhood, Rule, RuleDefinition, RuleSource } from "./rule.js";

const NEIGHBORHOODS: Record<Neighborhood, [letter: string, size: number]> = {
  moore: ["", 8],
  hexagonal: ["H", 6],
  "von-neumann": ["V", 4],
};

const NAMED_RULES = new Map([
  ["life", CONWAY],
  ["conway", CONWAY],
  ["conwayslife", CONWAY],
  ["highlife", "B36/S23"],
  ["seeds", "B2/S"],
  ["daynight", "B3678/S34678"],
  ["dayandnight", "B3678/S34678"],
  ["maze", "B3/S12345"],
  ["mazectric", "B3/S1234"],
  ["2x2", "B36/S125"],
  ["34life", "B34/S34"],
  ["coral", "B3/S45678"],
  ["diamoeba", "B35678/S5678"],
  ["morley", "B368/S245"],
  ["replicator", "B1357/S1357"],
  ["justfriends", "B2-a/S12"],
  ["tlife", "B3/S2-i34q"],
  ["lifewithoutdeath", "B3/S012345678"],
]);

const UNSUPPORTED_FAMILIES: [shape: RegExp, family: string][] = [
  [/^r\d+,/, "a Larger than Life rule"],
  [/^[bs]?[-\w]*\/[bs]?[-\w]*\/[cg]?\d+[hv]?$/, "a Generations rule"],
  [/^[bs\d][\d/bs]*\d-?[mop][-\w/]*h$/, "an isotropic rule on hexagons"],
  [/^[a-z][-\w&']+$/, "a rule table or an unknown name"],
];

/** Reads a rule in any spelling, by name, as an object or as a function. A grid suffix is passed over. */
export function parseRule(source: RuleSource): Rule {
  if (typeof source === "function") return ruleOfFunction(source);
  return typeof source === "string"
    ? readRuleText(source.split(":", 1)[0]!)
    : totalisticRule(source);
}

function totalisticRule(definition: RuleDefinition): Rule {
  if (!Array.isArray(definition?.birth) || !Array.isArray(definition.survival)) {
    fail(
      "invalid-rule",
      `A rule is text such as "${CONWAY}", or { birth: [3], survival: [2, 3] }.`,
    );
  }
  const { birth, survival, neighborhood = "moore" } = definition;
  checkChoice("neighborhood", neighborhood, Object.keys(NEIGHBORHOODS));
  const [letter, size] = NEIGHBORHOODS[neighborhood];
  for (const count of [...birth, ...survival]) {
    if (!Number.isInteger(count) || count < 0 || count > size) {
      fail(
        "invalid-rule",
        `The rule counts ${quote(count)} neighbours, but a cell has 0 to ${size}.`,
      );
    }
  }
  const digits = (counts: number[]) => [...new Set(counts)].sort().join("");
  const mask = (counts: number[]) => counts.reduce((bits, count) => bits | (1 << count), 0);
  return {
    text: `B${digits(birth)}/S${digits(survival)}${letter}`,
    birth: mask(birth),
    survival: mask(survival),
    neighborhood,
  };
}

/** One side of a rule: counts, each with any letters. */
const SIDE = String.raw`((?:\d(?:-?[aceijknqrtwyz]+)?)*)`;
const TWO_SIDES = RegExp(`^([bs]?)${SIDE}(?:([/_]|(?=[bs]))([bs]?)${SIDE})?([hv]?)$`);

function readRuleText(written: string): Rule {
  checkRuleLength(written);
  if (/^\s*MAP|^\s*map.{6}/.test(written)) return readMapRule(written.replace(/\s/g, ""));
  // "History" adds states that only mark cells, so the rule runs the same without it.
  const compact = written
    .replace(/\s/g, "")
    .toLowerCase()
    .replace(/(.)history$/, "$1");
  const text = NAMED_RULES.get(compact.replace(/[-_&'’]/g, ""))?.toLowerCase() ?? compact;
  const [match, firstSide, first = "", slash, secondSide, second = "", letter] =
    TWO_SIDES.exec(text) ?? [];
  if (!match || (firstSide ? firstSide === secondSide : slash !== "/")) {
    const family = UNSUPPORTED_FAMILIES.find(([shape]) => shape.test(text))?.[1];
    fail(
      family ? "unsupported-rule" : "invalid-rule",
      `${quote(written)} is ${family ?? "not a rule"}. Use a birth/survival rule, such as "B36/S23" or "HighLife".`,
    );
  }
  // One side's letter tells the other's. Without letters, survival comes first.
  const birthFirst = firstSide === "b" || secondSide === "s";
  const [birth, survival] = birthFirst ? [first, second] : [second, first];
  if (/\D/.test(birth + survival)) {
    if (letter)
      fail(
        "unsupported-rule",
        `${quote(written)} has letters, which work only with eight neighbours.`,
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
