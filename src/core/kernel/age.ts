import { COUNTDOWN, LIVING, OCCUPIED } from "./state-planes.js";

/**
 * Takes planes of states a generation on, in place, given what a kernel made of the live cells in
 * `next`. Dying cells keep others from being born and count down by one, and those that have just
 * failed to survive start at `lifetime`. Returns 0 if no cell is left.
 *
 * `cells` is the first row of the first plane, and `mask` a row in which each real cell is set.
 */
export type Age = (
  cells: number,
  next: number,
  mask: number,
  stride: number,
  columns: number,
  rows: number,
  planes: number,
  planeWords: number,
  lifetime: number,
) => number;

/** The way that runs everywhere: 32 cells an operation. */
export const ageIn =
  (memory: Int32Array): Age =>
  (cells, next, mask, stride, columns, rows, planes, planeWords, lifetime) => {
    const [occupiedAt, livingAt, countdownAt] = [
      OCCUPIED * planeWords,
      LIVING * planeWords,
      COUNTDOWN * planeWords,
    ];
    const end = planes * planeWords;
    let all = 0;
    for (let row = 0; row < rows * stride; row += stride) {
      for (let column = 0; column < columns; column++) {
        const at = cells + row + column;
        const before = memory[at + occupiedAt]!;
        const alive = memory[at + livingAt]!;
        let borrow = before & ~alive;
        let occupied = (memory[at + livingAt] =
          memory[next + row + column]! & memory[mask + column]! & ~borrow);
        const stricken = before & alive & ~occupied;
        for (
          let plane = countdownAt, start = lifetime;
          plane < end;
          plane += planeWords, start >>= 1
        ) {
          const bits = memory[at + plane]!;
          occupied |= memory[at + plane] = (bits ^ borrow) | (stricken & -(start & 1));
          borrow &= ~bits;
        }
        all |= memory[at + occupiedAt] = occupied;
      }
    }
    return all;
  };

/** An `Age` of WebAssembly's, for a scratch memory that starts at some word of the module's. */
export const ageFrom =
  (start: number, age: Age): Age =>
  (cells, next, mask, ...sizes) =>
    age(start + cells, start + next, start + mask, ...sizes);
