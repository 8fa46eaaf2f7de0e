import { paintRun, spanMask } from "../../bits.js";
import { COUNTDOWN, LIVING, OCCUPIED } from "../../kernel/state-planes.js";
import type { Runs } from "../../patterns/runs.js";
import type { Rect } from "../../rect.js";
import type { Measurements } from "../../world/base-world.js";
import { measureColumns } from "../measure.js";
import { TileIndex } from "../tile-index.js";
import { checkChunkWords, type ChunkLayout } from "./chunk-layout.js";

/** The existing chunks, stored consecutively in the order of their numbers. */
export interface Chunks {
  readonly index: TileIndex;
  readonly words: Int32Array;
}

/**
 * Returns the index of a cell's word in the first plane of its chunk. It is negative if the chunk
 * does not exist.
 */
export function wordOfCell(layout: ChunkLayout, { index }: Chunks, x: number, y: number): number {
  const { width, height, margin, start, stride, size } = layout;
  const column = Math.floor((x + margin) / width);
  const row = Math.floor((y + margin) / height);
  const place = (y + margin - row * height) * stride + ((x + margin - column * width) >> 5);
  return (index.find(column, row) - 1) * size + start + place;
}

/** Returns the state of the cell in bit `bit` of word `at`. */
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

/** Returns the cells of a word whose state is from 1 to `max`. */
export function cellsUpTo(
  { states, planes, planeWords }: ChunkLayout,
  words: Int32Array,
  at: number,
  max: number,
): number {
  if (!max) return 0;
  // Such a cell has a countdown of 0, or of at least `min`. The comparison starts at the lowest
  // bit.
  let inFirstState = words[at + OCCUPIED * planeWords]!;
  let enough = max > 1 ? -1 : 0;
  for (let plane = COUNTDOWN, min = states - max; plane < planes; plane++, min >>= 1) {
    const bits = words[at + plane * planeWords]!;
    inFirstState &= ~bits;
    if (max > 1) enough = min & 1 ? bits & enough : bits | enough;
  }
  return enough | inFirstState;
}

/** Returns the area that a chunk covers. */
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

/** Adds any missing chunks that overlap an area. */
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

/** Returns a copy of the chunks in which the runs are set to their states. */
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
