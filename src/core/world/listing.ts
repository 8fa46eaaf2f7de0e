// Lists all of a world's cells as rows, as text or in reading order, with bounded memory.
import { MAX_TEXT_LENGTH } from "../checks.js";
import { fail } from "../errors.js";
import { bottomOf, rectBetween, rightOf, type Cell, type Rect } from "../rect.js";
import type { Runs } from "../patterns/runs.js";
import { acrossBoard, type Board } from "../rules/board.js";

/** The members of a world that a listing reads. */
interface Listed {
  readonly setup: { readonly board: Board };
  readonly bounds: Rect | null;
  readonly bytes: number;
  runs(): Runs;
  forEachWord(visit: (x: number, y: number) => void, area?: Rect): void;
}

/** Each cell takes eight bytes in an array, and each row takes about as much as eight cells. */
const MAX_CELLS_IN_ROWS = 2 ** 24;
const ROW_OVERHEAD = 8;

const [DOT, LETTER_O, LINE_BREAK] = [46, 79, 10];
const CHUNK_LENGTH = 8192;

/** Returns the board's area. Along an infinite axis, the area covers only the live cells. */
export const areaToList = ({ setup, bounds }: Listed) =>
  acrossBoard(setup.board, bounds ?? rectBetween(0, 0, 0, 0));

/**
 * States 2 to 9 are digits, 10 to 35 are lower-case letters, and higher states are accented letters
 * from "Ā" on.
 */
const codeOfState = (state: number) =>
  state > 35 ? state + 220 : state > 1 ? state.toString(36).charCodeAt(0) : LETTER_O;

export function rowsOf(world: Listed): number[][] {
  const { x: left, y: top, width, height } = areaToList(world);
  if (Math.max(width, ROW_OVERHEAD) * height > MAX_CELLS_IN_ROWS) {
    fail(
      "too-large",
      `${width} by ${height} cells are too many for rows; the limit is 4096 by 4096. Use cells().`,
    );
  }
  const rows = Array.from({ length: height }, () => new Array<number>(width).fill(0));
  world.runs()((x, y, length, state = 1) =>
    rows[y - top]!.fill(state, x - left, x - left + length),
  );
  return rows;
}

export function textOf(world: Listed): string {
  const { x: left, y: top, width, height } = areaToList(world);
  if (width * height > MAX_TEXT_LENGTH) {
    fail(
      "too-large",
      `${width} by ${height} cells are too large for text; the limit is 64 MB. Use cells().`,
    );
  }
  const codes = new Uint16Array(Math.max(0, (width + 1) * height - 1)).fill(DOT);
  for (let end = width; end < codes.length; end += width + 1) codes[end] = LINE_BREAK;
  world.runs()((x, y, length, state = 1) => {
    for (let at = (y - top) * (width + 1) + (x - left); length--; at++)
      codes[at] = codeOfState(state);
  });
  // Jest's jsdom has no TextDecoder.
  let text = "";
  for (let at = 0; at < codes.length; at += CHUNK_LENGTH) {
    text += Reflect.apply(String.fromCharCode, null, codes.subarray(at, at + CHUNK_LENGTH));
  }
  return text;
}

const PART_WORDS = 4096;
/** Reading one part may scan the whole world, so the number of parts is limited. */
const MAX_PARTS = 256;

/** Splits an area into rectangles in reading order, each with few enough words to sort. */
export function* partsInReadingOrder(world: Listed, area?: Rect): Generator<Rect, void> {
  // Sampling every nth word, in any order, puts more cuts where the cells are dense.
  const spacing = Math.max(PART_WORDS, Math.ceil(world.bytes / 4 / MAX_PARTS));
  const cuts: Cell[] = [];
  let count = 0;
  world.forEachWord((x, y) => ++count % spacing || cuts.push([x, y]), area);

  // The extent of a plane is too large for exact arithmetic on its edges, so the bounds are used.
  const whole = area ?? world.bounds;
  if (!whole) return;
  if (!cuts.length) return void (yield whole);
  const [left, right] = [whole.x, rightOf(whole)];
  let [x, y] = [left, whole.y];
  for (const [cutX, cutY] of cuts.sort((a, b) => a[1] - b[1] || a[0] - b[0])) {
    if (cutY > y) {
      yield* [rectBetween(x, y, right, y + 1), rectBetween(left, y + 1, right, cutY)];
      [x, y] = [left, cutY];
    }
    yield rectBetween(x, y, (x = Math.max(x, cutX)), y + 1);
  }
  yield* [rectBetween(x, y, right, y + 1), rectBetween(left, y + 1, right, bottomOf(whole))];
}
