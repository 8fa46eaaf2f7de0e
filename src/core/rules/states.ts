// What the states of a rule mean. Other code asks these functions, and need not know the families.
import type { Rule } from "./rule.js";

/** Returns how many states are alive. They are 1 and up, and any states above them are dying. */
export const countLiveStates = ({ colorless, states }: Rule) => (colorless ? states - 1 : 1);

/** Whether a cell in a state counts as a neighbor. */
export const isAlive = (rule: Rule, state: number) => state > 0 && state <= countLiveStates(rule);

/** Returns the color of a cell in a state, or `undefined` if the cell is dead or the rule has no colors. */
export const getColor = ({ colorless }: Rule, state: number) => (colorless && state) || undefined;

/** Returns the rule of the same shapes in one color. A rule without colors is returned as it is. */
export const getColorlessRule = (rule: Rule) => rule.colorless ?? rule;

/** Returns the live state that a whole number stands for. Successive numbers take the colors in turn. */
export const pickLiveState = (rule: Rule, number: number) => 1 + (number % countLiveStates(rule));

/**
 * Returns the state that a cell has after it moves to another rule. A live cell stays alive, in its
 * color if that exists. A dying cell is dead unless the new rule has the same dying state.
 */
export function convertState(state: number, from: Rule, to: Rule): number {
  if (isAlive(from, state)) return pickLiveState(to, state - 1);
  return state < to.states && !isAlive(to, state) ? state : 0;
}
