// The AssemblyScript implementation of ../window-passes.ts, which handles eight cells per
// operation.
import { BYTE_SUMS, CORNERS, PITCH, SPANS, TABLE } from "../window-layout";

export { age } from "./age";

const ROW_BYTES: usize = PITCH * 2;

export function sum(from: usize, stride: usize, columns: usize, rows: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    let at = (from + row * stride) << 2;
    let above: usize = TABLE * 4 + row * ROW_BYTES;
    let before = i16x8.splat(0);
    for (const end = at + (columns << 2); at < end; at += 2, above += 32) {
      const first: usize = BYTE_SUMS * 4 + ((load<u8>(at) as usize) << 4);
      const second: usize = BYTE_SUMS * 4 + ((load<u8>(at, 1) as usize) << 4);
      v128.store(
        above,
        i16x8.add(i16x8.add(before, v128.load(first)), v128.load(above)),
        ROW_BYTES,
      );
      before = i16x8.add(before, v128.load16_splat(first, 14));
      v128.store(
        above,
        i16x8.add(i16x8.add(before, v128.load(second)), v128.load(above, 16)),
        ROW_BYTES + 16,
      );
      before = i16x8.add(before, v128.load16_splat(second, 14));
    }
  }
}

function difference(added: usize, taken: usize, offset: usize): v128 {
  return i16x8.sub(v128.load(added + offset), v128.load(taken + offset));
}

/**
 * Returns one bit for each of 16 counts, set if the count is from `minCount` to `minCount + extra`.
 */
function within(low: v128, high: v128, minCount: v128, extra: v128): i32 {
  return i8x16.bitmask(
    i8x16.narrow_i16x8_s(
      i16x8.le_u(i16x8.sub(low, minCount), extra),
      i16x8.le_u(i16x8.sub(high, minCount), extra),
    ),
  );
}

export function decide(
  from: usize,
  to: usize,
  cell: usize,
  stride: usize,
  columns: usize,
  rows: usize,
  corners: usize,
  births: usize,
  spans: usize,
): void {
  for (let row: usize = 0; row < rows; row++) {
    for (let column: usize = 0; column < columns; column++) {
      const own: usize = TABLE * 4 + ((cell + row * PITCH + column * 32) << 1);
      let first = i16x8.splat(0);
      let second = first;
      let third = first;
      let fourth = first;
      for (let pair: usize = 0; pair < corners; pair++) {
        const added = own + (load<i32>(pair << 3, CORNERS * 4) << 1);
        const taken = own + (load<i32>(pair << 3, CORNERS * 4 + 4) << 1);
        first = i16x8.add(first, inline.always(difference(added, taken, 0)));
        second = i16x8.add(second, inline.always(difference(added, taken, 16)));
        third = i16x8.add(third, inline.always(difference(added, taken, 32)));
        fourth = i16x8.add(fourth, inline.always(difference(added, taken, 48)));
      }
      const place = row * stride + column;
      const alive = load<i32>((from + place) << 2);
      let next = 0;
      for (let span: usize = 0; span < spans; span++) {
        const minCount = v128.load16_splat(span << 3, SPANS * 4);
        const extra = v128.load16_splat(span << 3, SPANS * 4 + 4);
        const fitting =
          inline.always(within(first, second, minCount, extra)) |
          (inline.always(within(third, fourth, minCount, extra)) << 16);
        next |= fitting & (span < births ? ~alive : alive);
      }
      store<i32>((to + place) << 2, next);
    }
  }
}
