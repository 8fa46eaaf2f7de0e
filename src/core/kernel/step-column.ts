import { countBits, lowestBit } from "../bits.js";
import { CONWAY, type Rule } from "../rules/rule.js";

const majority = (a: number, b: number, c: number) => (a & b) | ((a ^ b) & c);

/** Returns a word in which every bit equals bit `place` of `bits`. */
const spread = (bits: number, place: number) => (bits << (31 - place)) >> 31;

/** Returns the cost of stepping one word under a rule. Conway's rule costs 1. */
export const costOfWord = ({ text, birth, survival }: Rule) =>
  text === CONWAY ? 1 : 1 + countBits(birth | survival) / 2;

/**
 * Steps a column of words from top to bottom. The neighbors of 32 cells are counted in parallel.
 */
export function stepColumn(
  rule: Rule,
  words: Int32Array,
  from: number,
  to: number,
  stride: number,
  rows: number,
): void {
  const isConway = rule.text === CONWAY;
  // Each mask is all ones if the neighborhood includes that pair of diagonal neighbors.
  const falling = rule.neighborhood === "von-neumann" ? 0 : -1;
  const rising = rule.neighborhood === "moore" ? -1 : 0;
  let west = 0;
  let alive = 0;
  let east = 0;
  let aboveOnes = 0;
  let aboveTwos = 0;

  // The first two iterations only load the row above and the first row.
  for (let row = -2; row < rows; row++) {
    const at = from + (row + 1) * stride;
    const south = words[at]!;
    const southWest = (south << 1) | (words[at - 1]! >>> 31);
    const southEast = (south >>> 1) | (words[at + 1]! << 31);
    const belowOnes = (southWest & rising) ^ south ^ (southEast & falling);
    const belowTwos = majority(southWest & rising, south, southEast & falling);

    const ones = aboveOnes ^ belowOnes ^ west ^ east;
    const carry = majority(aboveOnes, belowOnes, west ^ east);
    const rowTwos = aboveTwos ^ belowTwos ^ (west & east);
    const rowFours = majority(aboveTwos, belowTwos, west & east);
    const twos = rowTwos ^ carry;
    if (row >= 0) {
      words[to + row * stride] = isConway
        ? (ones | alive) & twos & ~rowFours
        : applyRule(
            rule,
            alive,
            ones,
            twos,
            rowFours ^ (rowTwos & carry),
            rowFours & rowTwos & carry,
          );
    }

    aboveOnes = (west & falling) ^ alive ^ (east & rising);
    aboveTwos = majority(west & falling, alive, east & rising);
    west = southWest;
    alive = south;
    east = southEast;
  }
}

function applyRule(
  { birth, survival }: Rule,
  alive: number,
  ones: number,
  twos: number,
  fours: number,
  eights: number,
): number {
  let next = 0;
  for (let counts = birth | survival; counts; counts &= counts - 1) {
    const count = lowestBit(counts);
    const living = (spread(birth, count) & ~alive) | (spread(survival, count) & alive);
    const mismatch =
      (ones ^ spread(count, 0)) |
      (twos ^ spread(count, 1)) |
      (fours ^ spread(count, 2)) |
      (eights ^ spread(count, 3));
    next |= living & ~mismatch;
  }
  return next;
}
