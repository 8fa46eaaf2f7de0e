// Cells are packed 32 to a word, with the leftmost in the lowest bit.

export function countBits(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const lowestBit = (bits: number) => 31 - Math.clz32(bits & -bits);

/** A word whose lowest `count` bits are set. The count may lie outside 0 to 32. */
export const lowBits = (count: number) => (count >= 32 ? -1 : count > 0 ? ~(-1 << count) : 0);

/** Scrambles a word, so that near inputs give unrelated outputs. */
export function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** Splits a run of cells into the words that it covers, each with the mask of its part. */
export function forEachSpan(
  x: number,
  length: number,
  visit: (column: number, mask: number) => void,
): void {
  for (let column = Math.floor(x / 32); column * 32 < x + length; column++) {
    const start = x - column * 32;
    visit(column, lowBits(start + length) & ~lowBits(start));
  }
}
