import { createWorldWith, resolvePattern } from "../../core/create/create-world-with.js";
import { FULL_ENGINE } from "../../core/create/full-engine.js";
import type { WorldOptions } from "../../core/create/world-options.js";
import { fail } from "../../core/errors.js";
import { byState, liveCell, moved, placedAt } from "../../core/live-cells.js";
import { liveCellsOf } from "../../core/objects/cell-lists.js";
import type { Pattern } from "../../core/patterns/pattern.js";
import { boundsOf, contains, middleOf, type Cell, type LiveCell } from "../../core/rect.js";
import { cellBeyond, extentOf, type Board } from "../../core/rules/board.js";
import { withStates } from "../../core/rules/generations.js";
import { mirrorCell, turnCell } from "../../core/rules/orientation.js";
import { parseRule } from "../../core/rules/parse-rule.js";
import { CONWAY, CONWAY_RULE, type Rule } from "../../core/rules/rule.js";
import { convertState, countLiveStates, getColor } from "../../core/rules/states.js";
import { isWorld, type World } from "../../core/world/world.js";
import type { Geometry } from "../geometry.js";
import type { SetCells } from "../interaction/brushes.js";

export type StampSource = NonNullable<WorldOptions["pattern"]>;

export interface Stamp {
  readonly name?: string;
  /** The rule that gives the states of its cells their meaning. A selection has the board's. */
  readonly rule?: Rule;
  /** Counted from the cell by which it is held. */
  readonly cells: readonly LiveCell[];
}

/** A larger preview could not keep up with the pointer. */
const MAX_CELLS = 100_000;

/** Returns a rule that runs on the plane, and whose states mean the same as a pattern's. */
function getHoldingRule({ rule: text = CONWAY }: Pattern | World): Rule {
  const rule = parseRule(text);
  return countLiveStates(rule) > 1 ? rule : withStates(CONWAY_RULE, rule.states);
}

/** A pattern's cells, without its rule and board, held by their middle. */
export function stampOf(source: StampSource): Stamp {
  const pattern = resolvePattern(FULL_ENGINE, source);
  if (pattern.population > MAX_CELLS) {
    fail("too-large", "A stamp can have 100,000 live cells. Open this pattern as a file instead.");
  }
  const world = createWorldWith(FULL_ENGINE, {
    pattern,
    rule: getHoldingRule(pattern).text,
    edges: "infinite",
  });
  const bounds = world.bounds ?? fail("invalid-pattern", "The pattern has no live cells to stamp.");
  const [left, top] = middleOf(bounds).map(Math.floor) as [number, number];
  return {
    name: isWorld(pattern) ? undefined : pattern.name,
    rule: world.setup.rule,
    cells: moved(liveCellsOf(world), -left, -top),
  };
}

/** Returns a stamp in the states of a board's rule. A stamp without colors takes the pen's color. */
export function adaptStamp(stamp: Stamp, rule: Rule, penState: number): Stamp {
  const { rule: source = rule } = stamp;
  const color = countLiveStates(source) === 1 ? getColor(rule, penState) : undefined;
  const cells = stamp.cells.flatMap(([x, y, state = 1]) => {
    const converted = convertState(state, source, rule);
    return converted ? [liveCell(x, y, color ?? converted)] : [];
  });
  return { ...stamp, rule, cells };
}

type GridKind = Pick<Geometry, "hexagonal">;

/** Clockwise, by a quarter on squares and by a sixth on hexagons. */
export const turned = (stamp: Stamp, { hexagonal }: GridKind): Stamp => ({
  ...stamp,
  cells: stamp.cells.map((cell) => turnCell(cell, hexagonal)),
});

/** Left becomes right. */
export const mirrored = (stamp: Stamp, { hexagonal }: GridKind): Stamp => ({
  ...stamp,
  cells: stamp.cells.map((cell) => mirrorCell(cell, hexagonal)),
});

/** Where a stamp's cells would lie if the board had no rim. */
export const cellsAt = ({ cells }: Stamp, [left, top]: Cell) => moved(cells, left, top);

/** The cells that a stamp sets. It wraps where that keeps its shape, and is never cropped. */
export function placeStamp(stamp: Stamp, at: Cell, board: Board, noun = "stamp"): LiveCell[] {
  const cells = cellsAt(stamp, at);
  const extent = extentOf(board);
  const { width, height } = boundsOf(cells);
  if (width > extent.width || height > extent.height) {
    fail(
      "does-not-fit",
      `The ${noun} is ${width} by ${height} cells, but the board is ${board.width} by ${board.height}. Enlarge the board, or use "infinite" edges.`,
    );
  }
  return cells.map((cell) => {
    const [x, y] = cell;
    if (contains(extent, x, y)) return cell;
    if (wraps(board)) return placedAt(cell, ...cellBeyond(board, x, y)!);
    fail("does-not-fit", "The stamp would cross the edge of the board. Move it further in.");
  });
}

/** Whether a shape that crosses an edge stays the same shape. */
export const wraps = ({ edges }: Board) =>
  edges === "torus" || edges === "klein" || edges === "tube";

/** Sets cells in their states, as one step to undo. A state that the world lacks is left out. */
export function setLiveCells(
  { states }: World,
  set: SetCells,
  cells: readonly LiveCell[],
  merge = false,
): void {
  byState(cells)
    .filter(([state]) => state < states)
    .forEach(([state, places], index) => set(places, state, { merge: merge || index > 0 }));
}
