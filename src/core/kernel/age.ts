import { COUNTDOWN, LIVING, OCCUPIED } from "./state-planes.js";

/**
 * Advances the bit planes of states by one generation, in place. `next` holds the kernel's result
 * for the live cells. Dying cells block births and count down by one. Cells that have just failed
 * to survive start their countdown at `lifetime`. Returns 0 if no cell is left.
 *
 * `cells` is the first row of the first plane, and `mask` is a row with a bit set for each real
 * cell.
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

/** Returns the TypeScript implementation of `Age`, which handles 32 cells per operation. */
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
        const startsDying = before & alive & ~occupied;
        for (
          let plane = countdownAt, start = lifetime;
          plane < end;
          plane += planeWords, start >>= 1
        ) {
          const bits = memory[at + plane]!;
          occupied |= memory[at + plane] = (bits ^ borrow) | (startsDying & -(start & 1));
          borrow &= ~bits;
        }
        all |= memory[at + occupiedAt] = occupied;
      }
    }
    return all;
  };

/**
 * Adapts a WebAssembly `Age` to a scratch memory that begins at word `start` of the module's
 * memory.
 */
export const ageFrom =
  (start: number, age: Age): Age =>
  (cells, next, mask, ...sizes) =>
    age(start + cells, start + next, start + mask, ...sizes);
