// The AssemblyScript implementation of `Age` in ../age.ts, which handles 128 cells per operation.
import { COUNTDOWN, LIVING, OCCUPIED } from "../state-planes";

export function age(
  cells: usize,
  next: usize,
  mask: usize,
  stride: usize,
  columns: usize,
  rows: usize,
  planes: usize,
  planeWords: usize,
  lifetime: i32,
): i32 {
  const planeBytes = planeWords << 2;
  let all = i32x4.splat(0);
  for (let row: usize = 0; row < rows * stride; row += stride) {
    for (let column: usize = 0; column < columns; column += 4) {
      const at = (cells + row + column) << 2;
      const before = v128.load(at + OCCUPIED * planeBytes);
      const alive = v128.load(at + LIVING * planeBytes);
      let borrow = v128.andnot(before, alive);
      const wanted = v128.and(
        v128.load((next + row + column) << 2),
        v128.load((mask + column) << 2),
      );
      let occupied = v128.andnot(wanted, borrow);
      v128.store(at + LIVING * planeBytes, occupied);
      const startsDying = v128.andnot(v128.and(before, alive), occupied);
      let start = lifetime;
      for (
        let plane = at + COUNTDOWN * planeBytes;
        plane < at + planes * planeBytes;
        plane += planeBytes
      ) {
        const bits = v128.load(plane);
        let counted = v128.xor(bits, borrow);
        if (start & 1) counted = v128.or(counted, startsDying);
        v128.store(plane, counted);
        occupied = v128.or(occupied, counted);
        borrow = v128.andnot(borrow, bits);
        start >>= 1;
      }
      v128.store(at + OCCUPIED * planeBytes, occupied);
      all = v128.or(all, occupied);
    }
  }
  return i32(v128.any_true(all));
}
