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
  /**
   * The rule that defines what the cell states mean. If it is omitted, as for a selection, the
   * board's rule applies.
   */
  readonly rule?: Rule;
  /** The live cells, relative to the cell under the pointer. */
  readonly cells: readonly LiveCell[];
}

/** The preview of a larger stamp could not keep up with the pointer. */
const MAX_CELLS = 100_000;

/**
 * Returns a rule that can run on the plane, and whose states mean the same as the pattern's states.
 */
function getHoldingRule({ rule: text = CONWAY }: Pattern | World): Rule {
  const rule = parseRule(text);
  return countLiveStates(rule) > 1 ? rule : withStates(CONWAY_RULE, rule.states);
}

/** Returns a stamp of a pattern's cells, centered on 0,0. The pattern's board is ignored. */
export function stampOf(source: StampSource): Stamp {
  const pattern = resolvePattern(FULL_ENGINE, source);
  if (pattern.population > MAX_CELLS) {
    fail(
      "too-large",
      `The pattern has ${pattern.population.toLocaleString("en-US")} live cells, but a stamp can have at most 100,000. Open the pattern as a file instead.`,
    );
  }
  const world = createWorldWith(FULL_ENGINE, {
    pattern,
    rule: getHoldingRule(pattern).text,
    edges: "infinite",
  });
  const bounds =
    world.bounds ??
    fail("invalid-pattern", "The pattern has no live cells to stamp. Choose another pattern.");
  const [left, top] = middleOf(bounds).map(Math.floor) as [number, number];
  return {
    name: isWorld(pattern) ? undefined : pattern.name,
    rule: world.setup.rule,
    cells: moved(liveCellsOf(world), -left, -top),
  };
}

/**
 * Converts a stamp's states to those of a board's rule. A stamp without colors gets the color of
 * `penState`.
 */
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

/** Rotates a stamp clockwise, by 90 degrees on squares and by 60 degrees on hexagons. */
export const turned = (stamp: Stamp, { hexagonal }: GridKind): Stamp => ({
  ...stamp,
  cells: stamp.cells.map((cell) => turnCell(cell, hexagonal)),
});

/** Mirrors a stamp from left to right. */
export const mirrored = (stamp: Stamp, { hexagonal }: GridKind): Stamp => ({
  ...stamp,
  cells: stamp.cells.map((cell) => mirrorCell(cell, hexagonal)),
});

/** Returns a stamp's cells at a position, ignoring the edges of the board. */
export const cellsAt = ({ cells }: Stamp, [left, top]: Cell) => moved(cells, left, top);

/**
 * Returns the board cells that a stamp sets. The stamp wraps around edges that preserve its shape.
 * It is never cropped: this function throws if it does not fit.
 */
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
    fail(
      "does-not-fit",
      `The ${noun} would cross the edge of the board. Move it away from the edge.`,
    );
  });
}

/** Whether the board's edges wrap around in a way that preserves shapes. */
export const wraps = ({ edges }: Board) =>
  edges === "torus" || edges === "klein" || edges === "tube";

/**
 * Sets each cell to its state, as one undo step. Cells in a state that the world lacks are skipped.
 */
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
