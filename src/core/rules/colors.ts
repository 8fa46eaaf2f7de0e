// Immigration and QuadLife: Conway's rule, with live cells in two or four colors.
import { CONWAY_RULE, type Rule } from "./rule.js";

const COLOR_COUNTS = new Map([
  ["Immigration", 2],
  ["QuadLife", 4],
]);

/** Returns the rule with colors that has this canonical name, or `undefined` for other rules. */
export function readColorRule(text: string): Rule | undefined {
  const colors = COLOR_COUNTS.get(text);
  return colors ? { ...CONWAY_RULE, text, states: colors + 1, colorless: CONWAY_RULE } : undefined;
}
