// Describes where some followed cells are in each generation.
import { bottomOf, boundsOf, overlaps, rightOf, union } from "../../core/rect.js";
import type { Cell, Rect } from "../../core/rect.js";
import { cellBeyond, type Board } from "../../core/rules/board.js";
import type { BaseWorld } from "../../core/world/base-world.js";
import type { Axis, Point } from "../geometry.js";
import { drifted } from "../interaction/tight.js";
import { runAlone } from "./run-alone.js";

interface Phase {
  readonly cells: readonly Cell[];
  /** The bounding box, or one box on each side of a seam. The first has the most cells. */
  readonly boxes: readonly Rect[];
  /** The same text for the same cells in any place. Only a small, whole object has one. */
  readonly shape?: string;
}

export interface Track {
  getPhase(generation: number): Phase;
  /** Returns a box around the cells that moves steadily, although their own box changes. */
  getSteadyBox(generation: number): Rect;
}

const MAX_PERIOD = 32;
const MAX_SHAPE_CELLS = 500;
/** The steady box of cells that do not repeat changes once in this many generations. */
const HOLD_GENERATIONS = 8;

export function createTrack(first: BaseWorld): Track {
  const getCells = runAlone(first);
  const phases = new Map<number, Phase>();

  function getPhase(generation: number): Phase {
    if (!phases.has(generation)) {
      for (const other of phases.keys())
        if (Math.abs(other - generation) > 2 * MAX_PERIOD) phases.delete(other);
      const cells = generation < first.generation ? [] : getCells(generation);
      phases.set(generation, describePhase(cells, first.setup.board));
    }
    return phases.get(generation)!;
  }

  /** Returns the box around one period of an object, as seen from a view that moves with it. */
  function findEnvelope(generation: number, direction: 1 | -1): Rect | undefined {
    const now = getPhase(generation);
    const boxes = now.boxes.slice(0, 1);
    while (now.shape && boxes.length <= MAX_PERIOD) {
      const period = boxes.length;
      const {
        shape,
        boxes: [box],
      } = getPhase(generation + direction * period);
      if (!shape) return;
      if (shape === now.shape) {
        const velocity: Point = [(box!.x - boxes[0]!.x) / period, (box!.y - boxes[0]!.y) / period];
        return boxes.map((each, age) => drifted(each, velocity, -age)).reduce(union);
      }
      boxes.push(box!);
    }
  }

  function getHeldBox(generation: number): Rect {
    const now = getPhase(generation).boxes[0]!;
    const start = generation - (generation % HOLD_GENERATIONS);
    return Array.from({ length: HOLD_GENERATIONS }, (_, index) => getPhase(start + index).boxes)
      .flat()
      .filter((box) => overlaps(box, now))
      .reduce(union);
  }

  return {
    getPhase,
    // An object that is about to reach an edge still has a whole period behind it.
    getSteadyBox: (generation) =>
      findEnvelope(generation, 1) ?? findEnvelope(generation, -1) ?? getHeldBox(generation),
  };
}

function describePhase(cells: readonly Cell[], board: Board): Phase {
  if (!cells.length) return { cells, boxes: [] };
  const boxes = splitAtSeam(cells, board, 0)
    .flatMap((piece) => splitAtSeam(piece, board, 1))
    .sort((a, b) => b.length - a.length)
    .map(boundsOf);
  const { x: left, y: top } = boxes[0]!;
  const isSimple = boxes.length === 1 && cells.length <= MAX_SHAPE_CELLS;
  return {
    cells,
    boxes,
    shape: isSimple ? cells.map(([x, y]) => [x - left, y - top]).join() : undefined,
  };
}

/** Splits cells at their widest gap along an axis, if the way across a seam is shorter. */
function splitAtSeam(cells: readonly Cell[], board: Board, axis: Axis): (readonly Cell[])[] {
  const outside: Cell = axis ? [0, -1] : [-1, 0];
  const beyond = cellBeyond(board, ...outside);
  if (!beyond || beyond[axis] < 0 || cells.length < 2) return [cells];
  const sorted = [...cells].sort((a, b) => a[axis] - b[axis]);
  const gapBefore = (index: number) => sorted[index]![axis] - sorted[index - 1]![axis] - 1;
  let widest = 1;
  for (let index = 2; index < sorted.length; index++)
    if (gapBefore(index) > gapBefore(widest)) widest = index;

  const pieces = [sorted.slice(0, widest), sorted.slice(widest)];
  const [before, after] = pieces.map(boundsOf).map((box) => {
    const spaces = [box.x, box.y, board.width - rightOf(box), board.height - bottomOf(box)];
    // A sphere joins adjacent edges, and other boards join opposite ones.
    return board.edges === "sphere"
      ? Math.min(...spaces)
      : Math.min(spaces[axis]!, spaces[axis + 2]!);
  });
  return gapBefore(widest) > before! + after! + 1 ? pieces : [cells];
}
