// AssemblyScript. `kind` is a constant wherever these functions are inlined, so each kind of rule
// gets loops of its own, with no branch in them.

export const CONWAY = 0;
export const MOORE = 1;
export const HEXAGONAL = 2;
export const VON_NEUMANN = 3;
/**
 * A Moore rule that treats eight neighbors like zero neighbors, so that the count fits in three
 * bits.
 */
export const MOORE_TO_SEVEN = 4;

// The memory starts with the four functions of a cell's own state: never, always, if alive and if
// dead. The rule's nine terms follow, and each is the address of one of those four.
const ALWAYS: usize = 16;
const IF_ALIVE: usize = 32;
const IF_DEAD: usize = 48;
const TERMS: usize = 64;

/**
 * Stores a rule in algebraic normal form: an XOR of products of the bits of the neighbor count.
 * That takes two operations per term, where a table would take three.
 */
export function storeTerms(birth: i32, survival: i32): void {
  v128.store(ALWAYS, i32x4.splat(-1));
  for (let term = 0; term <= 8; term++) {
    let place: usize = 0;
    for (let count = 0; count <= term; count++) {
      if ((count & term) != count) continue;
      if ((birth >> count) & 1) place ^= IF_DEAD;
      if ((survival >> count) & 1) place ^= IF_ALIVE;
    }
    store<u32>(TERMS + term * 4, place);
  }
}

function termAt(index: usize): v128 {
  return v128.load(load<u32>(TERMS + index * 4));
}

function addTerm(without: v128, factor: v128, term: v128): v128 {
  return v128.xor(without, v128.and(factor, term));
}

function fourTerms(first: usize, ones: v128, twos: v128): v128 {
  const low = addTerm(termAt(first), ones, termAt(first + 1));
  return addTerm(low, twos, addTerm(termAt(first + 2), ones, termAt(first + 3)));
}

export function westOf(cells: v128, before: v128): v128 {
  return v128.or(i32x4.shl(cells, 1), i32x4.shr_u(before, 31));
}

export function eastOf(cells: v128, after: v128): v128 {
  return v128.or(i32x4.shr_u(cells, 1), i32x4.shl(after, 31));
}

/**
 * Returns the low bit of a row's contribution to the neighbor counts of an adjacent row. Hexagons
 * ignore `far`.
 */
export function rowOnes(kind: i32, near: v128, cells: v128, far: v128): v128 {
  if (kind == VON_NEUMANN) return cells;
  return v128.xor(cells, kind == HEXAGONAL ? near : v128.xor(near, far));
}

/** Returns the high bit of a row's contribution to the neighbor counts of an adjacent row. */
export function rowTwos(kind: i32, near: v128, cells: v128, far: v128): v128 {
  if (kind == VON_NEUMANN) return i32x4.splat(0);
  if (kind == HEXAGONAL) return v128.and(cells, near);
  return v128.or(v128.and(near, far), v128.and(cells, v128.xor(near, far)));
}

/** Returns the next state of 128 cells, given the two-bit neighbor counts of three rows. */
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
  v128.store(IF_ALIVE, alive);
  v128.store(IF_DEAD, v128.not(alive));
  const low = inline.always(fourTerms(0, ones, twos));
  const next = addTerm(low, fours, inline.always(fourTerms(4, ones, twos)));
  return kind == MOORE ? addTerm(next, v128.and(outerFours, innerFours), termAt(8)) : next;
}
