import { Bitmap } from "../patterns/bitmap.js";

/**
 * Extends `reached` to all `cells` that are linked to it by steps of at most `gap` cells. It works
 * on whole words, and keeps a stack of the words that have gained cells.
 */
export function floodFill(reached: Bitmap, cells: Bitmap, gap: number): Bitmap {
  const { words, stride } = reached;
  const live = cells.words;
  const stack = new Int32Array(words.length);
  const isStacked = new Uint8Array(words.length);
  let size = 0;

  function reach(at: number, bits: number) {
    const gained = bits & live[at]! & ~words[at]!;
    if (!gained) return;
    words[at]! |= gained;
    if (!isStacked[at]) stack[size++] = at;
    isStacked[at] = 1;
  }

  for (let at = 0; at < words.length; at++) if (words[at]) isStacked[(stack[size++] = at)] = 1;
  while (size) {
    const at = stack[--size]!;
    let bits = words[at]!;
    let spread = 0;
    for (let before = 0; bits !== before; bits |= spread & live[at]!) {
      before = spread = bits;
      for (let step = 1; step <= gap; step++) spread |= (bits << step) | (bits >>> step);
    }
    words[at] = bits;
    isStacked[at] = 0;

    // These are the bits that spread into the adjacent words.
    let [west, east] = [0, 0];
    for (let step = 1; step <= gap; step++) {
      west |= bits << -step;
      east |= bits >>> -step;
    }
    const column = at % stride;
    const last = Math.min(at + gap * stride, words.length - 1);
    for (let row = Math.max(at - gap * stride, column); row <= last; row += stride) {
      reach(row, spread);
      if (west && column) reach(row - 1, west);
      if (east && column < stride - 1) reach(row + 1, east);
    }
  }
  return reached;
}
