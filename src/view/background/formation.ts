// Keeps a shape fixed on a board that is playing, and gradually restores the shape after it has
// dissolved.
import { hashInteger } from "../../core/bits.js";
import type { Runs } from "../../core/patterns/runs.js";
import {
  areaOf,
  boundsOf,
  contains,
  grow,
  wrap,
  type Cell,
  type LiveCell,
  type Rect,
  type Size,
} from "../../core/rect.js";
import { BaseWorld } from "../../core/world/base-world.js";
import { forEachLiveCell } from "../coloring/cell-list.js";

/** A shape that has been placed on a board. */
export interface Formation {
  readonly cells: readonly LiveCell[];
  /** The area that is kept free of other cells. */
  readonly zone: Rect;
}

export interface Schedule {
  /** How long the whole shape stays fixed, in seconds. */
  readonly hold: number;
  /** The time from the start of one hold to the start of the next, in seconds. */
  readonly repeat: number;
}

const FORMING_SECONDS = 1.5;
/** The number of dead cells between a shape and the rest of the game. */
const CLEARANCE = 3;

/**
 * Places a shape on a board. Cells beyond an edge wrap around if `wraps` is set, and are dropped
 * otherwise.
 */
export function createFormation(runs: Runs, size: Size, wraps: boolean): Formation | undefined {
  const cells: LiveCell[] = [];
  runs((left, y, length, state = 1) => {
    for (let x = left; x < left + length; x++) {
      if (wraps || contains(areaOf(size), x, y))
        cells.push([wrap(x, size.width), wrap(y, size.height), state]);
    }
  });
  return cells.length ? { cells, zone: grow(boundsOf(cells), CLEARANCE) } : undefined;
}

/**
 * Returns the fraction of a shape's zone that is fixed, at `seconds` after the shape was first
 * shown.
 */
export function getHeldShare({ hold, repeat }: Schedule, seconds: number): number {
  const time = seconds % repeat;
  return time <= hold ? 1 : Math.max(0, 1 - (repeat - time) / FORMING_SECONDS);
}

/**
 * Returns a world in which the fraction `share` of the zone's cells match the shape. A larger share
 * includes all the cells of a smaller one.
 */
export function holdShape(world: BaseWorld, { cells, zone }: Formation, share = 1): BaseWorld {
  const isHeld = (x: number, y: number) => hashInteger(x + 2 ** 15 * y) >>> 0 < share * 2 ** 32;
  const byState: Cell[][] = [[]];
  forEachLiveCell(world, zone, (x, y) => isHeld(x, y) && byState[0]!.push([x, y]));
  for (const [x, y, state = 1] of cells) if (isHeld(x, y)) (byState[state] ??= []).push([x, y]);
  return byState.reduce((edited, list, state) => edited.set(list, state), world);
}
