import type { Age } from "./age.js";
import { COUNTDOWN, LIVING, OCCUPIED } from "./state-planes.js";

/**
 * Returns the pass that replaces `Age` under a rule with colors. A surviving cell keeps its color.
 * A newborn cell has three parents, and takes their majority color, or the fourth color if all
 * three differ. The planes from `COUNTDOWN` on hold one or two bits of color, and their halos must
 * be filled.
 */
export function inheritColorsIn(memory: Int32Array): Age {
  /**
   * Returns the live cells of a word whose bit is set in `plane`, or in exactly one of `plane` and
   * `other`.
   */
  const select = (at: number, plane: number, other: number) =>
    memory[at]! & (memory[at + plane]! ^ (other && memory[at + other]!));

  // `count` leaves its result here, as the two bits of a number for each of 32 cells.
  let [ones, twos] = [0, 0];

  /** Counts the selected cells in each 3 by 3 square. A newborn cell has at most three. */
  function count(at: number, stride: number, plane: number, other = 0): void {
    let odd = 0;
    let several = 0;
    for (let row = at - stride; row <= at + stride; row += stride) {
      const middle = select(row, plane, other);
      const west = (middle << 1) | (select(row - 1, plane, other) >>> 31);
      const east = (middle >>> 1) | (select(row + 1, plane, other) << 31);
      const sum = west ^ middle ^ east;
      several |= (west & east) | ((west ^ east) & middle) | (odd & sum);
      odd ^= sum;
    }
    ones = odd;
    twos = several;
  }

  /**
   * Colors the newborns of a word. They are not yet in the plane of live cells, so no count sees
   * them.
   */
  function colorNewborns(at: number, born: number, stride: number, low: number, high: number) {
    count(at, stride, low);
    let lowBits = twos;
    if (high) {
      // Parents of three colors disagree in each bit, and also in whether the two bits are equal.
      let allDiffer = ones ^ twos;
      count(at, stride, low, high);
      allDiffer &= ones ^ twos;
      count(at, stride, high);
      allDiffer &= ones ^ twos;
      // The fourth color has the minority's value in each bit.
      lowBits ^= allDiffer;
      memory[at + high]! |= born & (twos ^ allDiffer);
    }
    memory[at + low]! |= born & lowBits;
  }

  return (cells, next, mask, stride, columns, rows, planes, planeWords) => {
    // The other planes are addressed relative to the plane of live cells.
    const living = cells + LIVING * planeWords;
    const occupied = (OCCUPIED - LIVING) * planeWords;
    const low = (COUNTDOWN - LIVING) * planeWords;
    const high = planes > COUNTDOWN + 1 ? low + planeWords : 0;
    for (let row = 0; row < rows * stride; row += stride) {
      for (let column = 0; column < columns; column++) {
        const at = living + row + column;
        const alive = (memory[at + occupied] =
          memory[next + row + column]! & memory[mask + column]!);
        const born = alive & ~memory[at]!;
        if (born) colorNewborns(at, born, stride, low, high);
      }
    }
    let all = 0;
    for (let row = living; row < living + rows * stride; row += stride) {
      for (let at = row; at < row + columns; at++) {
        const alive = (memory[at] = memory[at + occupied]!);
        memory[at + low]! &= alive;
        if (high) memory[at + high]! &= alive;
        all |= alive;
      }
    }
    return all;
  };
}
