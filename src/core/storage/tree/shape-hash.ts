import { lowestBit } from "../../bits.js";
import { wrap, type Rect } from "../../rect.js";
import { LEAF_LEVEL, LEAF_SIDE } from "./layout.js";
import type { Tree } from "./tree.js";

/** Just under 2^26, so that a product of two remainders is exact. */
const PRIMES = [67_108_859, 67_108_837];
const [ACROSS, DOWN] = [40_503_217, 25_214_903];

/**
 * A 52-bit hash of a tree's cells that is the same wherever they lie: the sum, over the cells, of
 * ACROSS^x * DOWN^y, counted from the corner of the bounds. Equal nodes are summed only once.
 */
export const hashShape = (tree: Tree, bounds: Rect) =>
  PRIMES.reduce((hash, prime) => hash * 2 ** 26 + sumCells(tree, bounds, prime), 0);

function sumCells(tree: Tree, bounds: Rect, prime: number): number {
  const times = (a: number, b: number) => (a * b) % prime;

  function power(base: number, exponent: number): number {
    let result = 1;
    // Powers repeat after prime - 1, which also gives negative ones a meaning.
    for (let rest = wrap(exponent, prime - 1); rest; rest >>= 1, base = times(base, base)) {
      if (rest & 1) result = times(result, base);
    }
    return result;
  }
  const weightAt = (x: number, y: number) => times(power(ACROSS, x), power(DOWN, y));
  const weightsOf = (columns: number, side: number) =>
    Array.from({ length: columns ** 2 }, (_, at) =>
      weightAt((at % columns) * side, Math.floor(at / columns) * side),
    );

  const cellWeights = weightsOf(LEAF_SIDE, 1);
  const quarterWeights: number[][] = [];
  const sums = new Int32Array(tree.leafCount + 1 + tree.root).fill(-1);

  function sumOf(node: number, level: number): number {
    if (!node) return 0;
    if (sums[tree.leafCount + node]! >= 0) return sums[tree.leafCount + node]!;
    let sum = 0;
    if (level === LEAF_LEVEL) {
      for (let y = 0; y < LEAF_SIDE; y++) {
        for (let bits = tree.row(node, y); bits; bits &= bits - 1) {
          sum += cellWeights[y * LEAF_SIDE + lowestBit(bits)]!;
        }
      }
    } else {
      const weights = (quarterWeights[level] ??= weightsOf(2, 2 ** (level - 1)));
      for (let index = 0; index < 4; index++) {
        sum += times(weights[index]!, sumOf(tree.quarter(node, index), level - 1));
      }
    }
    return (sums[tree.leafCount + node] = sum % prime);
  }

  const corner = -(2 ** (tree.level - 1));
  const fromOrigin = times(sumOf(tree.root, tree.level), weightAt(corner, corner));
  return times(fromOrigin, weightAt(-bounds.x, -bounds.y));
}
