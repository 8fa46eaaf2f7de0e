// Cells are packed 32 to a word, with the leftmost in the lowest bit.

export function countBits(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const lowestBit = (bits: number) => 31 - Math.clz32(bits & -bits);

/** Returns a word whose lowest `count` bits are set. The count may lie outside 0 to 32. */
export const lowBits = (count: number) => (count >= 32 ? -1 : count > 0 ? ~(-1 << count) : 0);

/** Scrambles a 32-bit integer, so that similar inputs give unrelated outputs. */
export function hashInteger(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/**
 * Returns a word with `length` bits set, from bit `start` on. Bits outside the word are ignored.
 */
export const spanMask = (start: number, length: number) =>
  lowBits(start + length) & ~lowBits(start);

/**
 * Sets the part of a run that lies in one word to `state`, 0 or 1. `start` counts from the word's
 * lowest bit.
 */
export function paintRun(
  words: Int32Array,
  at: number,
  start: number,
  length: number,
  state: number,
): void {
  words[at]! ^= (words[at]! ^ -state) & spanMask(start, length);
}

/** Visits the runs of set bits in a word, whose lowest bit is the cell at x,y. */
export function forEachRun(
  x: number,
  y: number,
  bits: number,
  visit: (x: number, y: number, length: number) => void,
): void {
  while (bits) {
    const start = lowestBit(bits);
    // Adding a run's lowest bit clears the run, and sets the bit after it.
    const carried = (bits + (1 << start)) | 0;
    visit(x + start, y, (carried ? lowestBit(carried) : 32) - start);
    bits &= carried;
  }
}

export const commonDivisor = (a: number, b: number): number => (b ? commonDivisor(b, a % b) : a);
