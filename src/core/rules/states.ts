// These functions define what a rule's states mean, so that other code need not know the rule
// families.
import type { Rule } from "./rule.js";

/** Returns how many states are alive. They are 1 and up, and any states above them are dying. */
export const countLiveStates = ({ colorless, states }: Rule) => (colorless ? states - 1 : 1);

/** Whether a cell in a state counts as a neighbor. */
export const isAlive = (rule: Rule, state: number) => state > 0 && state <= countLiveStates(rule);

/**
 * Returns the color of a cell in a state, or `undefined` if the cell is dead or the rule has no
 * colors.
 */
export const getColor = ({ colorless }: Rule, state: number) => (colorless && state) || undefined;

/** Returns the two-state rule behind a rule with colors. Any other rule is returned unchanged. */
export const getColorlessRule = (rule: Rule) => rule.colorless ?? rule;

/** Maps a whole number to a live state. Consecutive numbers cycle through the colors. */
export const pickLiveState = (rule: Rule, number: number) => 1 + (number % countLiveStates(rule));

/**
 * Returns the state that a cell has after it moves to another rule. A live cell stays alive, in its
 * color if that exists. A dying cell is dead unless the new rule has the same dying state.
 */
export function convertState(state: number, from: Rule, to: Rule): number {
  if (isAlive(from, state)) return pickLiveState(to, state - 1);
  return state < to.states && !isAlive(to, state) ? state : 0;
}
