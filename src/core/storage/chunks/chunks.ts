import { paintRun, spanMask } from "../../bits.js";
import { COUNTDOWN, LIVING, OCCUPIED } from "../../kernel/state-planes.js";
import type { Runs } from "../../patterns/runs.js";
import type { Rect } from "../../rect.js";
import type { Measurements } from "../../world/base-world.js";
import { measureColumns } from "../measure.js";
import { TileIndex } from "../tile-index.js";
import { checkChunkWords, type ChunkLayout } from "./chunk-layout.js";

/** The chunks that exist, one after the other in the order of their numbers. */
export interface Chunks {
  readonly index: TileIndex;
  readonly words: Int32Array;
}

/** The word of a cell in the first plane of its chunk, or a number below 0 if that does not exist. */
export function wordOfCell(layout: ChunkLayout, { index }: Chunks, x: number, y: number): number {
  const { width, height, margin, start, stride, size } = layout;
  const column = Math.floor((x + margin) / width);
  const row = Math.floor((y + margin) / height);
  const place = (y + margin - row * height) * stride + ((x + margin - column * width) >> 5);
  return (index.find(column, row) - 1) * size + start + place;
}

/** The state of the cell that has some bit of a word. */
export function stateAt(
  { states, planes, planeWords }: ChunkLayout,
  words: Int32Array,
  at: number,
  bit: number,
): number {
  let countdown = 0;
  for (let plane = planes - 1; plane >= COUNTDOWN; plane--)
    countdown = 2 * countdown + ((words[at + plane * planeWords]! >>> bit) & 1);
  return countdown ? states - countdown : (words[at + OCCUPIED * planeWords]! >>> bit) & 1;
}

/** Which of the 32 cells of a word have a state from 1 to `most`. */
export function cellsUpTo(
  { states, planes, planeWords }: ChunkLayout,
  words: Int32Array,
  at: number,
  most: number,
): number {
  if (!most) return 0;
  // Their countdown is 0, or at least `least`. The comparison goes up from the lowest bit.
  let inFirstState = words[at + OCCUPIED * planeWords]!;
  let enough = most > 1 ? -1 : 0;
  for (let plane = COUNTDOWN, least = states - most; plane < planes; plane++, least >>= 1) {
    const bits = words[at + plane * planeWords]!;
    inFirstState &= ~bits;
    if (most > 1) enough = least & 1 ? bits & enough : bits | enough;
  }
  return enough | inFirstState;
}

/** The cells of a chunk. */
export function areaOfChunk(
  { width, height, margin }: ChunkLayout,
  { columns, rows }: TileIndex,
  chunk: number,
): Rect {
  return { x: columns[chunk]! * width - margin, y: rows[chunk]! * height - margin, width, height };
}

/** Counts the cells of one plane in an area of a chunk. */
export function measureChunk(
  layout: ChunkLayout,
  chunks: Chunks,
  chunk: number,
  plane: number,
  area: Rect,
): Measurements {
  const { x: left, y: top } = areaOfChunk(layout, chunks.index, chunk);
  const { columns, stride, start, planeWords, size } = layout;
  const first = (chunk - 1) * size + plane * planeWords + start + (area.y - top) * stride;
  return measureColumns(chunks.words, stride, (visit) => {
    for (let column = 0; column < columns; column++) {
      const x = left + 32 * column;
      visit(first + column, area.height, x, area.y, spanMask(area.x - x, area.width));
    }
  });
}

/** Adds the chunks that an area touches, unless they are there. */
export function addChunks(
  { width, height, margin }: ChunkLayout,
  index: TileIndex,
  area: Rect,
): void {
  const [left, top] = [
    Math.floor((area.x + margin) / width),
    Math.floor((area.y + margin) / height),
  ];
  const right = Math.floor((area.x + (area.width - 1) + margin) / width);
  const bottom = Math.floor((area.y + (area.height - 1) + margin) / height);
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++)
      if (!index.find(column, row)) index.add(column, row);
  }
}

/** A copy with some runs in their states. */
export function paintChunks(layout: ChunkLayout, original: Chunks, runs: Runs): Chunks {
  const { states, liveStates, planes, planeWords, margin, size } = layout;
  const index = original.index.copy();
  runs((x, y, width) => {
    addChunks(layout, index, { x, y, width, height: 1 });
    checkChunkWords((index.size - 1) * size);
  });
  const chunks = { index, words: new Int32Array((index.size - 1) * size) };
  const { words } = chunks;
  words.set(original.words);
  runs((x, y, length, state = 1) => {
    const countdown = state > 1 ? states - state : 0;
    const bits =
      state && (countdown << COUNTDOWN) | (+(state <= liveStates) << LIVING) | (1 << OCCUPIED);
    for (let start = (x + margin) & 31; start + length > 0; start -= 32) {
      const at = wordOfCell(layout, chunks, x + Math.max(0, -start), y);
      for (let plane = 0; plane < planes; plane++)
        paintRun(words, at + plane * planeWords, start, length, (bits >> plane) & 1);
    }
  });
  return chunks;
}
