// Cells as a quadtree of bits: a square that has cells says, quarter by quarter, whether each has
// any. Empty space costs almost nothing, and a dense soup little more than a bit a cell.
import { checkInteger } from "../checks.js";
import { measureRuns, type Runs } from "../patterns/runs.js";
import { bitLength, type BitReader, type BitWriter } from "./bit-stream.js";

const DEEPEST_TREE = 53;

export function packCells(out: BitWriter, runs: Runs): void {
  const { bounds } = measureRuns(runs);
  out.bit(!!bounds);
  if (!bounds) return;

  const [xs, ys]: [number[], number[]] = [[], []];
  runs((start, y, length) => {
    for (let x = start; x < start + length; x++) {
      xs.push(x - bounds.x);
      ys.push(y - bounds.y);
    }
  });

  /** Moves the cells that lie before a line to the front of a range, and returns their end. */
  function partition(places: number[], line: number, from: number, to: number): number {
    for (let at = from; at < to; at++) {
      if (places[at]! >= line) continue;
      swap(xs, at, from);
      swap(ys, at, from++);
    }
    return from;
  }

  function pack(x: number, y: number, side: number, from: number, to: number): void {
    if (side === 1) return;
    const half = side / 2;
    const middle = partition(ys, y + half, from, to);
    const [upper, lower] = [
      partition(xs, x + half, from, middle),
      partition(xs, x + half, middle, to),
    ];
    const cuts = [from, upper, middle, lower, to];
    for (let quarter = 0; quarter < 4; quarter++) {
      const [start, end] = [cuts[quarter]!, cuts[quarter + 1]!];
      out.bit(start < end);
      if (start < end) pack(x + (quarter & 1) * half, y + (quarter >> 1) * half, half, start, end);
    }
  }

  const depth = bitLength(Math.max(bounds.width, bounds.height) - 1);
  out.signed(bounds.x);
  out.signed(bounds.y);
  out.number(depth);
  pack(0, 0, 2 ** depth, 0, xs.length);
}

function swap(list: number[], a: number, b: number): void {
  const held = list[a]!;
  list[a] = list[b]!;
  list[b] = held;
}

/** Every cell takes at least a bit, so a short text cannot unpack to much. */
export function unpackCells(source: BitReader): Runs {
  const [xs, ys]: [number[], number[]] = [[], []];

  function unpack(x: number, y: number, side: number): void {
    if (side === 1) {
      xs.push(x);
      ys.push(y);
      return;
    }
    const half = side / 2;
    for (let quarter = 0; quarter < 4; quarter++) {
      if (source.bit()) unpack(x + (quarter & 1) * half, y + (quarter >> 1) * half, half);
    }
  }

  if (source.bit()) {
    const [x, y] = [source.signed(), source.signed()];
    unpack(x, y, 2 ** checkInteger("The depth", source.number(), 0, DEEPEST_TREE));
  }
  return (visit) => xs.forEach((x, index) => visit(x, ys[index]!, 1));
}
