import { lowestBit, paintRun } from "../../bits.js";
import { failOnCoordinates } from "../../checks.js";
import { fail } from "../../errors.js";
import type { Scratch, StepTiles } from "../../kernel/kernel.js";
import {
  ANYWHERE,
  AWAKE_COUNT,
  FIRST_AWAKE,
  LINKS,
  PAGE_WORDS,
  QUEUE_END,
  TILE_WORDS,
} from "../../kernel/tile-layout.js";
import { queueEntry, sidesTouched, slotOfRow } from "../../kernel/tile-rows.js";
import type { Runs } from "../../patterns/runs.js";
import { TileIndex } from "../tile-index.js";

/**
 * The cells of a plane. Only the tiles in the queue are computed. The other tiles are asleep: they
 * repeat their state of two generations ago.
 */
export interface Tiles {
  words: Int32Array;
  index: TileIndex;
  /** Which of each tile's two pages holds the present generation. */
  page: number;
  /** False after an edit, when the other page does not hold the previous generation. */
  hasPrevious: boolean;
  /** Empty tiles are dropped when there are more tiles than this. */
  compactAt: number;
}

export const noTiles = (): Tiles => ({
  words: new Int32Array(TILE_WORDS).fill(QUEUE_END, FIRST_AWAKE, FIRST_AWAKE + 1),
  index: new TileIndex(),
  page: 0,
  hasPrevious: true,
  compactAt: 32,
});

const STEP_X = [-1, 0, 1, -1, 1, -1, 0, 1];
const STEP_Y = [-1, -1, -1, 0, 0, 1, 1, 1];
const LAST_TILE = 2 ** 48;
/**
 * This many tiles take about 100 MB. A step holds three copies: the old world's, the kernel's and
 * the new world's.
 */
export const MAX_TILES = 300_000;

/** A working copy of some tiles in scratch memory, to step or edit and then publish. */
export class MutableTiles {
  readonly #scratch: Scratch;
  readonly #tiles: Tiles;
  /** The original's index, which is copied only if a tile is added. */
  readonly #sharedIndex: TileIndex;

  constructor(scratch: Scratch, original: Readonly<Tiles>) {
    this.#scratch = scratch;
    this.#sharedIndex = original.index;
    this.#tiles = { ...original, words: scratch.reserve(original.words.length) };
    this.#tiles.words.set(original.words);
  }

  publish(): Readonly<Tiles> {
    const tiles = this.#tiles;
    tiles.words = tiles.words.slice(0, tiles.index.size * TILE_WORDS);
    return tiles;
  }

  /** `stepTiles` must work in the scratch memory that holds the tiles. */
  step(stepTiles: StepTiles, generations: number): this {
    const tiles = this.#tiles;
    const wake = this.#wake.bind(this);
    for (; generations && tiles.words[AWAKE_COUNT]; generations--) {
      const { page, hasPrevious } = tiles;
      tiles.page ^= PAGE_WORDS;
      tiles.hasPrevious = true;
      // An edited tile has no earlier generation to compare with, so it stays awake.
      stepTiles(this.#takeQueue(), page, hasPrevious ? 0 : 1 << ANYWHERE, wake);
      // The threshold falls with each step, so that a shrinking pattern also frees its tiles.
      tiles.compactAt -= 1 / 16;
      if (tiles.index.size > tiles.compactAt || !tiles.words[AWAKE_COUNT]) this.#dropEmptyTiles();
    }
    // With every tile asleep, the two pages just alternate.
    if (generations % 2) tiles.page ^= PAGE_WORDS;
    return this;
  }

  /** Sets the runs to `state`. Call `wakeAll` after the last call. */
  paint(runs: Runs, state: number): this {
    const tiles = this.#tiles;
    // Consecutive runs are usually in the same tile, so the last tile is cached.
    let [tile, lastColumn, lastRow] = [0, NaN, NaN];
    runs((x, y, length) => {
      const row = Math.floor(y / 32);
      for (let column = Math.floor(x / 32); column * 32 < x + length; column++) {
        if (column !== lastColumn || row !== lastRow) {
          tile = tiles.index.find(column, row) * TILE_WORDS || this.#addTile(column, row);
          lastColumn = column;
          lastRow = row;
        }
        const at = tile + tiles.page + slotOfRow(y & 31);
        paintRun(tiles.words, at, x - column * 32, length, state);
      }
    });
    return this;
  }

  /** Clears the previous generation, and wakes each live tile and the neighbors that it touches. */
  wakeAll(): this {
    const tiles = this.#tiles;
    for (let tile = (tiles.index.size - 1) * TILE_WORDS; tile; tile -= TILE_WORDS) {
      const { words, page } = tiles;
      const [present, past] = [tile + page, tile + (page ^ PAGE_WORDS)];
      words.fill(0, past, past + PAGE_WORDS);
      const all = this.#orWords(present, PAGE_WORDS);
      this.#wake(tile, sidesTouched(words[present]!, words[present + PAGE_WORDS - 1]!, all));
    }
    tiles.hasPrevious = false;
    return this;
  }

  /** Starts an empty queue, and returns the first tile of the old one. */
  #takeQueue(): number {
    const { words } = this.#tiles;
    const first = words[FIRST_AWAKE]!;
    words[FIRST_AWAKE] = QUEUE_END;
    words[AWAKE_COUNT] = 0;
    return first;
  }

  #wake(tile: number, changes: number): void {
    if (!changes) return;
    this.#enqueue(tile);
    for (let rest = changes ^ (1 << ANYWHERE); rest; rest &= rest - 1) {
      const direction = lowestBit(rest);
      this.#enqueue(
        this.#tiles.words[tile + LINKS + direction] || this.#addNeighbor(tile, direction),
      );
    }
  }

  #enqueue(tile: number): void {
    const { words, page } = this.#tiles;
    const entry = queueEntry(tile, page);
    if (words[entry]) return;
    words[entry] = words[FIRST_AWAKE]!;
    words[FIRST_AWAKE] = tile;
    words[AWAKE_COUNT]!++;
  }

  #addNeighbor(tile: number, direction: number): number {
    const { columns, rows } = this.#tiles.index;
    const number = tile / TILE_WORDS;
    return this.#addTile(columns[number]! + STEP_X[direction]!, rows[number]! + STEP_Y[direction]!);
  }

  #addTile(column: number, row: number): number {
    if (Math.max(Math.abs(column + 0.5), Math.abs(row + 0.5)) > LAST_TILE) failOnCoordinates();
    const tiles = this.#tiles;
    if (tiles.index.size > MAX_TILES) {
      fail(
        "too-large",
        "The cells are spread over too much of the plane: the limit is 300,000 tiles of 32 by 32, or 100 MB. `jump` and macrocell files can hold more.",
      );
    }
    if (tiles.index === this.#sharedIndex) tiles.index = tiles.index.copy();
    const tile = tiles.index.add(column, row) * TILE_WORDS;
    if (tile + TILE_WORDS > tiles.words.length)
      tiles.words = this.#scratch.reserve(Math.min(2 * tile, (MAX_TILES + 1) * TILE_WORDS));
    const { words, index } = tiles;
    words.fill(0, tile, tile + TILE_WORDS);
    for (let direction = 0; direction < 8; direction++) {
      const neighbor = index.find(column + STEP_X[direction]!, row + STEP_Y[direction]!);
      if (!neighbor) continue;
      words[tile + LINKS + direction] = neighbor * TILE_WORDS;
      words[neighbor * TILE_WORDS + LINKS + 7 - direction] = tile;
    }
    return tile;
  }

  #dropEmptyTiles(): void {
    const tiles = this.#tiles;
    const { words, page, index: old } = tiles;
    const index = (tiles.index = new TileIndex());
    const moved = new Int32Array(old.size);
    this.#takeQueue();
    for (let number = 1; number < old.size; number++) {
      const from = number * TILE_WORDS;
      const awake = words[queueEntry(from, page)];
      if (!awake && !this.#orWords(from, LINKS)) continue;
      const tile = (moved[number] =
        index.add(old.columns[number]!, old.rows[number]!) * TILE_WORDS);
      words.copyWithin(tile, from, from + TILE_WORDS);
      words[queueEntry(tile, page)] = 0;
      if (awake) this.#enqueue(tile);
    }
    for (let links = TILE_WORDS + LINKS; links < index.size * TILE_WORDS; links += TILE_WORDS) {
      for (let at = links; at < links + 8; at++) words[at] = moved[words[at]! / TILE_WORDS]!;
    }
    tiles.compactAt = 1.5 * index.size + 32;
  }

  #orWords(start: number, length: number): number {
    const { words } = this.#tiles;
    let all = 0;
    for (let at = start; at < start + length; at++) all |= words[at]!;
    return all;
  }
}
