import { fail, quote } from "../errors.js";
import { decodeRuns } from "../patterns/encoding.js";
import { EMPTY_PATTERN, isPattern, isTree, type Pattern } from "../patterns/pattern.js";
import { measureRuns, moveRuns } from "../patterns/runs.js";
import { sameBoard } from "../rules/board.js";
import type { RuleSource } from "../rules/rule.js";
import { asBaseWorld, BaseWorld, type Setup } from "../world/base-world.js";
import { isWorld, type World } from "../world/world.js";
import { boardOfRule, chooseSetup } from "./choose-setup.js";
import type { Engine } from "./engine.js";
import { centered, checkOnOwnGrid, fitInto, statedPlace } from "./placement.js";
import type { WorldOptions } from "./world-options.js";

/** Returns the Pattern or World that a `pattern` option refers to. */
export function resolvePattern(
  engine: Engine,
  pattern: WorldOptions["pattern"] = EMPTY_PATTERN,
  rule?: RuleSource,
): Pattern | World {
  if (isWorld(pattern) || isPattern(pattern)) return pattern;
  if (typeof pattern === "string" || Array.isArray(pattern))
    return engine.findPattern(pattern, rule);
  fail(
    "invalid-pattern",
    `pattern must be a name, text, an array of rows, a Pattern or a World, not ${quote(pattern)}.`,
  );
}

/** Creates a world in three steps: resolve the pattern, choose the setup, and store the cells. */
export function createWorldWith(engine: Engine, options: WorldOptions = {}): BaseWorld {
  const source = resolvePattern(engine, options.pattern, options.rule);
  const setup = chooseSetup(engine, options, source);
  return isWorld(source)
    ? moveWorld(engine, setup, asBaseWorld(source))
    : placePattern(engine, setup, source);
}

/** Places a pattern at its stated position, or else in the middle of the board. */
function placePattern(engine: Engine, setup: Setup, pattern: Pattern): BaseWorld {
  const { board } = setup;
  const own = { ...boardOfRule(engine, pattern.rule), ...pattern.board };
  const stated = statedPlace(pattern, own, board);
  const [x, y] = stated ?? centered(pattern, board);
  const endless = board.edges === "infinite";

  if (isTree(pattern)) {
    const world = engine.storeTree!(pattern, setup, x, y);
    if (stated && !endless) checkOnOwnGrid(world.bounds, own, board);
    return moveWorld(engine, setup, world);
  }
  const runs = moveRuns(decodeRuns(pattern.encoded), x, y);
  if (endless) return engine.store(setup, runs, pattern.rule);
  const { bounds } = measureRuns(runs);
  const saved = stated && !pattern.anchored;
  if (saved) checkOnOwnGrid(bounds, own, board);
  // Only a saved world may have cells in the hidden margin.
  return engine.store(
    setup,
    fitInto(board, saved ? board.margin : 0, runs, bounds, pattern.anchored),
    pattern.rule,
  );
}

/**
 * Moves a world's cells to another setup. They keep their position relative to the middle of the
 * board.
 */
export function moveWorld(engine: Engine, setup: Setup, world: BaseWorld): BaseWorld {
  const { board } = setup;
  const endless = board.edges === "infinite";
  if (endless ? world.edges === "infinite" : sameBoard(board, world.setup.board)) {
    return setup.rule.text === world.rule
      ? world.withSetup(setup)
      : engine.changeRule!(setup, world);
  }
  const [x, y] = centered(world, board);
  const runs = moveRuns(world.runs(), x, y);
  if (endless) return engine.store(setup, runs, world.rule);
  const { bounds } = world;
  const moved = bounds && { ...bounds, x: bounds.x + x, y: bounds.y + y };
  return engine.store(setup, fitInto(board, 0, runs, moved), world.rule);
}
