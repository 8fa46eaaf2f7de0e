import { checkChoice } from "../checks.js";
import { fail, quote } from "../errors.js";
import {
  checkRuleLength,
  CONWAY,
  type Neighborhood,
  type Rule,
  type RuleDefinition,
} from "./rule.js";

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
  ["lifewithoutdeath", "B3/S012345678"],
]);

const UNSUPPORTED_FAMILIES: [shape: RegExp, family: string][] = [
  [/^r\d+,/, "a Larger than Life rule"],
  [/^[bs]?\d*\/[bs]?\d*\/[cg]?\d+[hv]?$/, "a Generations rule"],
  [/^map|^[bs\d][\d/bs]*\d[-aceijkmnopqrtwyz][-\w/]*$/, "an isotropic or non-totalistic rule"],
  [/^[a-z][-\w&']+$/, "a rule table or an unknown name"],
];

/** Reads a rule in any spelling, by name or as an object. A grid suffix is passed over. */
export function parseRule(source: string | RuleDefinition): Rule {
  const definition = typeof source === "string" ? readRuleText(source.split(":", 1)[0]!) : source;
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

function readRuleText(written: string): RuleDefinition {
  checkRuleLength(written);
  // "History" adds states that only mark cells, so the rule runs the same without it.
  const compact = written
    .replace(/\s/g, "")
    .toLowerCase()
    .replace(/(.)history$/, "$1");
  const text = NAMED_RULES.get(compact.replace(/[-_&'’]/g, ""))?.toLowerCase() ?? compact;
  const [match, firstSide, first = "", slash, secondSide, second = "", letter] =
    /^([bs]?)(\d*)(?:([/_]|(?=[bs]))([bs]?)(\d*))?([hv]?)$/.exec(text) ?? [];
  if (!match || (firstSide ? firstSide === secondSide : slash !== "/")) {
    const family = UNSUPPORTED_FAMILIES.find(([shape]) => shape.test(text))?.[1];
    fail(
      family ? "unsupported-rule" : "invalid-rule",
      `${quote(written)} is ${family ?? "not a rule"}. Use a birth/survival rule, such as "B36/S23" or "HighLife".`,
    );
  }
  // One side's letter tells the other's. Without letters, survival comes first.
  const birthFirst = firstSide === "b" || secondSide === "s";
  return {
    birth: Array.from(birthFirst ? first : second, Number),
    survival: Array.from(birthFirst ? second : first, Number),
    neighborhood: letter === "h" ? "hexagonal" : letter === "v" ? "von-neumann" : "moore",
  };
}
