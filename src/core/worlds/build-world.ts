import { findPattern, type PatternName } from "../catalogue/find-pattern.js";
import { checkInteger } from "../checks.js";
import { fail, quote } from "../errors.js";
import { decodeRuns } from "../patterns/encoding.js";
import { isTree, type Pattern } from "../patterns/pattern.js";
import { moveRuns, surveyRuns } from "../patterns/runs.js";
import { grow } from "../rect.js";
import { sameBoard, type Board, type Edges } from "../rules/board.js";
import { CONWAY, parseRule, type RuleDefinition } from "../rules/rule.js";
import { parseSuffix } from "../rules/suffix.js";
import { inside, type BaseWorld, type Setup } from "./base-world.js";
import { checkRuleOnPlane, chooseBoard } from "./choose-board.js";
import { GridWorld } from "./grid-world.js";
import { loadedHashLife } from "./hashlife-loader.js";
import { areaOf, centred, fitInto } from "./placement.js";
import { PlaneWorld } from "./plane-world.js";
import type { World } from "./world.js";

/** What a world is made from. An option wins over what the pattern says, and that over the default. */
export interface WorldOptions {
  /**
   * A catalogue name; the text of a pattern file; a picture of `.` and `O`; a Pattern; or a World,
   * which brings its cells, generation, rule and board. Without one the board is empty.
   */
  pattern?: PatternName | (string & {}) | Pattern | World;
  /** Such as `"B36/S23"`, `"HighLife"`, `"B2/S34H"` or `{ birth: [3], survival: [2, 3] }`. */
  rule?: string | RuleDefinition;
  /** What lies beyond the board: `"torus"` if there is a size, else `"infinite"`, unless given. */
  edges?: Edges;
  /** The board's width in cells, up to 16,384. On `infinite`, the window's. */
  width?: number;
  /** The board's height in cells, up to 16,384. On `infinite`, the window's. */
  height?: number;
  /** The depth of the hidden band under `margin` edges. The default is 16. */
  margin?: number;
}

export const isWorld = (value: unknown): value is World =>
  typeof (value as World | undefined)?.step === "function";

const NOTHING: Pattern = { comments: [], width: 0, height: 0, population: 0, encoded: "" };

/** `createWorld` without the SIMD kernel, which components fetch only when they need it. */
export function buildWorld({ pattern = NOTHING, ...options }: WorldOptions = {}): BaseWorld {
  if (isWorld(pattern)) return fromWorld(inside(pattern), options);
  if (typeof pattern === "string") return fromPattern(findPattern(pattern), options);
  if (typeof pattern?.encoded === "string") return fromPattern(pattern, options);
  fail(
    "invalid-pattern",
    `pattern must be a name, text, a Pattern or a World, not ${quote(pattern)}.`,
  );
}

function chooseSetup(
  { rule: wishedRule, edges, width, height, margin }: WorldOptions,
  source: Pick<Pattern, "rule" | "generation" | "width" | "height">,
  ...brought: (Partial<Board> | undefined)[]
): Setup {
  const rule = parseRule(wishedRule ?? source.rule ?? CONWAY);
  const suffix = typeof wishedRule === "string" ? parseSuffix(wishedRule) : undefined;
  const board = chooseBoard([{ edges, width, height, margin }, suffix, ...brought], source);
  if (board.edges === "infinite") checkRuleOnPlane(rule);
  return { rule, board, generation: checkInteger("The generation", source.generation ?? 0) };
}

function fromPattern(pattern: Pattern, options: WorldOptions): BaseWorld {
  const suffix = parseSuffix(pattern.rule ?? "");
  const setup = chooseSetup(options, pattern, pattern.board, suffix);
  const { board } = setup;
  const { position } = pattern;
  const own = { ...suffix, ...pattern.board };
  const onOwnGrid =
    own.edges !== "infinite" && own.width === board.width && own.height === board.height;

  let [x, y] = centred(pattern, board);
  if (position && board.edges === "infinite") ({ x, y } = position);
  else if (position && onOwnGrid)
    [x, y] = [position.x + (board.width >> 1), position.y + (board.height >> 1)];

  if (isTree(pattern)) {
    const planeSetup: Setup = { ...setup, board: { ...board, edges: "infinite", margin: 0 } };
    return moveTo(setup, loadedHashLife().worldFromTree(pattern, planeSetup, x, y));
  }
  const runs = moveRuns(decodeRuns(pattern.encoded), x, y);
  if (board.edges === "infinite") return PlaneWorld.from(setup, runs);
  // Only a saved world may have cells in the hidden band.
  const room = grow(areaOf(board), position && onOwnGrid ? board.margin : 0);
  return GridWorld.from(setup, fitInto(room, runs, surveyRuns(runs).bounds));
}

function fromWorld(world: BaseWorld, options: WorldOptions): BaseWorld {
  const { board } = world.setup;
  // A board without a band has no opinion on its depth.
  const margin = board.edges === "margin" ? board.margin : undefined;
  return moveTo(chooseSetup(options, world, { ...board, margin }), world);
}

/** A world's cells under another setup. They keep their place relative to the middle. */
function moveTo(setup: Setup, world: BaseWorld): BaseWorld {
  const { board } = setup;
  const open = board.edges === "infinite";
  if (open ? world.edges === "infinite" : sameBoard(board, world.setup.board)) {
    return world.withSetup(setup);
  }
  const [x, y] = centred(world, board);
  const runs = moveRuns(world.runs(), x, y);
  if (open) return PlaneWorld.from(setup, runs);
  const { bounds } = world;
  const moved = bounds && { ...bounds, x: bounds.x + x, y: bounds.y + y };
  return GridWorld.from(setup, fitInto(areaOf(board), runs, moved));
}
