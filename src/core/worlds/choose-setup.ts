import { checkInteger } from "../checks.js";
import type { Pattern } from "../patterns/pattern.js";
import type { Board } from "../rules/board.js";
import { CONWAY, CONWAY_RULE } from "../rules/rule.js";
import type { Setup } from "./base-world.js";
import { checkRuleOnPlane, chooseBoard } from "./choose-board.js";
import { extensions } from "./extensions.js";
import type { WorldOptions } from "./world-options.js";

/** The bounded grid that a rule names, if it has a suffix. */
export const gridOf = (rule: unknown) =>
  typeof rule === "string" && rule.includes(":") ? extensions.get().parseSuffix(rule) : undefined;

/** Settles rule and board from the options, then from the boards that the source brings. */
export function chooseSetup(
  { rule: wishedRule, edges, width, height, margin }: WorldOptions,
  source: Pick<Pattern, "rule" | "generation" | "width" | "height">,
  ...brought: (Partial<Board> | undefined)[]
): Setup {
  const written = wishedRule ?? source.rule ?? CONWAY;
  const rule = written === CONWAY ? CONWAY_RULE : extensions.get().parseRule(written);
  const board = chooseBoard(
    [{ edges, width, height, margin }, gridOf(wishedRule), ...brought],
    source,
  );
  if (board.edges === "infinite") checkRuleOnPlane(rule);
  return { rule, board, generation: checkInteger("The generation", source.generation ?? 0) };
}
