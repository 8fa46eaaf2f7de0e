// Packs cells as a quadtree of bits: each non-empty square has one bit per quarter, set if that
// quarter has cells. Empty space costs almost nothing, and dense cells cost little more than one
// bit each. Each cell is followed by its state minus 1, which takes no bits under a two-state rule.
import { checkInteger } from "../checks.js";
import { measureRuns, type Runs } from "../patterns/runs.js";
import { bitLength, type BitReader, type BitWriter } from "./bit-stream.js";

const MAX_TREE_DEPTH = 53;

export function packCells(out: BitWriter, runs: Runs, states: number): void {
  const { bounds, cells } = measureRuns(runs);
  out.bit(!!bounds);
  if (!bounds) return;

  const extent = Math.max(bounds.width, bounds.height);
  const Places = extent < 2 ** 32 ? Uint32Array : Float64Array;
  const [xs, ys] = [new Places(cells), new Places(cells)];
  const [levels, stateBits] = [new Uint8Array(cells), bitLength(states - 2)];
  let next = 0;
  runs((x, y, length, state = 1) => {
    for (let at = 0; at < length; at++) {
      levels[next] = state - 1;
      xs[next] = x - bounds.x + at;
      ys[next++] = y - bounds.y;
    }
  });

  /**
   * Moves the cells whose coordinate is below `line` to the front of a range, and returns the index
   * after them.
   */
  function partition(places: typeof xs, line: number, from: number, to: number): number {
    for (let at = from; at < to; at++) {
      if (places[at]! >= line) continue;
      swap(levels, at, from);
      swap(xs, at, from);
      swap(ys, at, from++);
    }
    return from;
  }

  function pack(x: number, y: number, side: number, from: number, to: number): void {
    if (side === 1) return out.bits(levels[from]!, stateBits);
    const half = side / 2;
    const middle = partition(ys, y + half, from, to);
    const upper = partition(xs, x + half, from, middle);
    const lower = partition(xs, x + half, middle, to);
    packQuarter(x, y, half, from, upper);
    packQuarter(x + half, y, half, upper, middle);
    packQuarter(x, y + half, half, middle, lower);
    packQuarter(x + half, y + half, half, lower, to);
  }

  function packQuarter(x: number, y: number, side: number, from: number, to: number): void {
    out.bit(from < to);
    if (from < to) pack(x, y, side, from, to);
  }

  const depth = bitLength(extent - 1);
  out.signed(bounds.x);
  out.signed(bounds.y);
  out.number(depth);
  pack(0, 0, 2 ** depth, 0, xs.length);
}

function swap(list: Uint8Array | Uint32Array | Float64Array, a: number, b: number): void {
  const held = list[a]!;
  list[a] = list[b]!;
  list[b] = held;
}

/**
 * Returns runs that read the bits again on each call, so no cells are stored. Every cell takes at
 * least one bit.
 */
export function unpackCells(start: BitReader, states: number): Runs {
  const stateBits = bitLength(states - 2);
  return (visit) => {
    const source = start.copy();

    function unpack(x: number, y: number, side: number): void {
      if (side === 1)
        return visit(x, y, 1, checkInteger("A state", source.bits(stateBits) + 1, 1, states - 1));
      const half = side / 2;
      for (let quarter = 0; quarter < 4; quarter++) {
        if (source.bit()) unpack(x + (quarter & 1) * half, y + (quarter >> 1) * half, half);
      }
    }

    if (!source.bit()) return;
    const [x, y] = [source.signed(), source.signed()];
    unpack(x, y, 2 ** checkInteger("The depth", source.number(), 0, MAX_TREE_DEPTH));
  };
}
