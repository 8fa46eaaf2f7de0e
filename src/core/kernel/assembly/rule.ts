// AssemblyScript. `kind` is a constant wherever these functions are inlined, so each kind of rule
// gets loops of its own, with no branch in them.

export const CONWAY = 0;
export const MOORE = 1;
export const HEXAGONAL = 2;
export const VON_NEUMANN = 3;

/** The memory starts with the rule's 18 terms, a vector each. */
export const TERMS_END: usize = 18 * 16;

/**
 * Stores a rule in algebraic normal form: an exclusive or of products of the cell's state and the
 * bits of its neighbour count. That takes two operations a term, where a table would take three.
 */
export function storeTerms(birth: i32, survival: i32): void {
  for (let term = 0; term < 18; term++) {
    let coefficient = 0;
    for (let input = 0; input <= term; input++) {
      if ((input & term) == input) coefficient ^= (input & 1 ? survival : birth) >> (input >> 1);
    }
    v128.store(term << 4, i32x4.splat(-(coefficient & 1)));
  }
}

function addTerm(without: v128, factor: v128, term: v128): v128 {
  return v128.xor(without, v128.and(factor, term));
}

function twoTerms(first: usize, alive: v128): v128 {
  return addTerm(v128.load(first << 4), alive, v128.load((first + 1) << 4));
}

function fourTerms(first: usize, alive: v128, ones: v128): v128 {
  return addTerm(
    inline.always(twoTerms(first, alive)),
    ones,
    inline.always(twoTerms(first + 2, alive)),
  );
}

function eightTerms(first: usize, alive: v128, ones: v128, twos: v128): v128 {
  const low = inline.always(fourTerms(first, alive, ones));
  return addTerm(low, twos, inline.always(fourTerms(first + 4, alive, ones)));
}

/** The low bit of what a row adds to the row above or below. Hexagons touch only `near`. */
export function rowOnes(kind: i32, near: v128, cells: v128, far: v128): v128 {
  if (kind == VON_NEUMANN) return cells;
  return v128.xor(cells, kind == HEXAGONAL ? near : v128.xor(near, far));
}

/** The high bit of the same sum. */
export function rowTwos(kind: i32, near: v128, cells: v128, far: v128): v128 {
  if (kind == VON_NEUMANN) return i32x4.splat(0);
  if (kind == HEXAGONAL) return v128.and(cells, near);
  return v128.or(v128.and(near, far), v128.and(cells, v128.xor(near, far)));
}

/** The next state of 128 cells, from the two-bit sums of their neighbours, row by row. */
export function decide(
  kind: i32,
  alive: v128,
  aboveOnes: v128,
  aboveTwos: v128,
  besideOnes: v128,
  besideTwos: v128,
  belowOnes: v128,
  belowTwos: v128,
): v128 {
  const outerOnes = v128.xor(aboveOnes, belowOnes);
  const ones = v128.xor(outerOnes, besideOnes);
  const carry = v128.or(v128.and(aboveOnes, belowOnes), v128.and(outerOnes, besideOnes));
  const outerTwos = v128.xor(aboveTwos, belowTwos);
  const outerFours = v128.and(aboveTwos, belowTwos);
  const innerTwos = v128.xor(besideTwos, carry);
  const innerFours = v128.and(besideTwos, carry);
  const twos = v128.xor(outerTwos, innerTwos);
  if (kind == CONWAY) {
    return v128.andnot(v128.and(v128.or(ones, alive), twos), v128.or(outerFours, innerFours));
  }
  const fours = v128.or(v128.xor(outerFours, innerFours), v128.and(outerTwos, innerTwos));
  const low = inline.always(eightTerms(0, alive, ones, twos));
  const next = addTerm(low, fours, inline.always(eightTerms(8, alive, ones, twos)));
  return addTerm(next, v128.and(outerFours, innerFours), inline.always(twoTerms(16, alive)));
}
