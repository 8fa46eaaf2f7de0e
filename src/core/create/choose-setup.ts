import { checkInteger } from "../checks.js";
import type { Pattern } from "../patterns/pattern.js";
import { CONWAY } from "../rules/rule.js";
import { asBaseWorld, type Setup } from "../world/base-world.js";
import { isWorld, type World } from "../world/world.js";
import { chooseBoard, type Preferences } from "./choose-board.js";
import type { Engine } from "./engine.js";
import type { WorldOptions } from "./world-options.js";

/**
 * Returns the board that a rule's suffix names, as in "B3/S23:T30,20", if the rule has a suffix.
 */
export const boardOfRule = (engine: Engine, rule: unknown) =>
  typeof rule === "string" ? engine.parseSuffix(rule) : undefined;

/** Lists the board settings of the options, followed by those of the pattern or world. */
export function boardPreferences(
  engine: Engine,
  { rule, edges, width, height, margin }: WorldOptions,
  source: Pattern | World,
): Preferences {
  const ofOptions = [{ edges, width, height, margin }, boardOfRule(engine, rule)];
  if (!isWorld(source)) return [...ofOptions, source.board, boardOfRule(engine, source.rule)];
  const { board } = asBaseWorld(source).setup;
  // Other edges have a margin of 0, which must not replace the default.
  return [...ofOptions, { ...board, margin: board.edges === "margin" ? board.margin : undefined }];
}

/**
 * Chooses the rule, board and generation. Options override the source, which overrides the
 * defaults.
 */
export function chooseSetup(engine: Engine, options: WorldOptions, source: Pattern | World): Setup {
  const rule = engine.parseRule(options.rule ?? source.rule ?? CONWAY);
  const board = chooseBoard(boardPreferences(engine, options, source), source, rule.range);
  engine.checkRuleOnBoard?.(rule, board);
  const generation = checkInteger("The generation", source.generation ?? 0);
  return { rule, board, generation, kernelFor: engine.kernelFor };
}
