// A Generations rule is any rule of range 1 with extra states that a dying cell passes through.
import { checkStateCount } from "./limits.js";
import type { Rule } from "./rule.js";

/**
 * Splits a Generations rule without spaces into the two-state rule that it is built on, in lower
 * case, and its number of states. Returns `undefined` for other rules.
 */
export function splitStates(written: string): [base: string, states: number] | undefined {
  const text = written.toLowerCase();
  const [, leading, rest] = /^g(\d+)[/_]?([bs].*)$/.exec(text) ?? [];
  if (leading) return [rest!, +leading];
  const [, sides, mark, states, letter] =
    /^(b[^/_]*s[^/_]*|s[^/_]*b[^/_]*|[^/_]*[/_][^/_]*)([/_][cg]?|[cg])(\d+)([hv]?)$/.exec(text) ??
    [];
  if (!states || (mark === "c" && !letter && endsInIsotropicC(written))) return;
  return [sides!.replace("_", "/") + letter!, +states];
}

/**
 * Whether the last "c" of a rule is an isotropic letter followed by neighbor counts, as in
 * "B34/S12c3", or comes before a number of states, as in "B34/S12C3". Where both readings are valid
 * the case decides, because the canonical spelling of isotropic rules has only small letters.
 */
function endsInIsotropicC(written: string): boolean {
  const [, side, mark, digits] = /([^/_bs]*)(c)(\d+)$/i.exec(written)!;
  const takesLetters = /[1-7]-?[a-z]*$/i.test(side!);
  const areNewCounts = [...digits!].every((digit) => digit !== "9" && !side!.includes(digit));
  if (!takesLetters || !areNewCounts) return false;
  const hasCapitalLetters = /[AEIJKNQRTWYZ]|C./.test(written.slice(0, -digits!.length));
  return mark === "c" || hasCapitalLetters || +digits! < 3 || side!.endsWith("-");
}

/**
 * Returns the rule with `states` states. Its text has Golly's order: survival, birth and states.
 */
export function withStates(rule: Rule, states: number): Rule {
  if (checkStateCount(states) === 2) return rule;
  const [, birth, survival, letter] = /^B(.*)\/S(.*?)([HV]?)$/.exec(rule.text) ?? [];
  const text =
    letter === undefined ? `${rule.text}/${states}` : `${survival}/${birth}/${states}${letter}`;
  return { ...rule, text, states };
}
