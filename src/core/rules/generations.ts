// Generations: any rule of range 1, with states through which a cell goes as it dies.
import { checkStateCount } from "./limits.js";
import type { Rule } from "./rule.js";

/** The two-state rule that a Generations rule is built on, as text, and its number of states. */
export function splitStates(text: string): [base: string, states: number] | undefined {
  const [, base, states, letter] =
    /^([^/_]*[/_][^/_]*|b[^/_]*s[^/_]*)[/_][cg]?(\d+)([hv]?)$/.exec(text) ?? [];
  if (states) return [base!.replace("_", "/") + letter!, +states];
  // Without its slash, "c4" is an isotropic letter and a count, unless it cannot be that.
  const [, sides, counts, count] = /^(b[^/_]*\/?s(\d*))c(\d+)$/.exec(text) ?? [];
  if (count && (!counts || [...count].some((digit) => counts.includes(digit))))
    return [sides!, +count];
  const [, leading, rest] = /^g(\d+)[/_]?([bs].*)$/.exec(text) ?? [];
  if (leading) return [rest!, +leading];
}

/** It is spelt as in Golly: survival, birth and states. */
export function withStates(rule: Rule, states: number): Rule {
  if (checkStateCount(states) === 2) return rule;
  const [, birth, survival, letter] = /^B(.*)\/S(.*?)([HV]?)$/.exec(rule.text) ?? [];
  const text =
    letter === undefined ? `${rule.text}/${states}` : `${survival}/${birth}/${states}${letter}`;
  return { ...rule, text, states };
}
