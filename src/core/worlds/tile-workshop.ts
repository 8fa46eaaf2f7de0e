import { forEachSpan, lowestBit } from "../bits.js";
import { fail } from "../errors.js";
import type { Kernel } from "../kernel/kernel.js";
import { ANYWHERE, LINKS, PAGE_WORDS, TILE_WORDS } from "../kernel/tile-layout.js";
import { facing, slotOfRow } from "../kernel/tile-rows.js";
import type { Runs } from "../patterns/runs.js";
import { TileIndex } from "./tile-index.js";

/** The cells of a plane, as a world keeps them. Tile 0 is empty, and stands for all absent tiles. */
export interface Tiles {
  readonly words: Int32Array;
  readonly index: TileIndex;
  /** Which of each tile's two pages holds the present generation. */
  readonly page: number;
  /** The tiles to compute next. The others repeat what they were two generations ago. */
  readonly awake: readonly number[];
  /** False after an edit, when the other page is no true past generation. */
  readonly remembersPast: boolean;
  /** How many tiles there were when empty ones were last dropped. */
  readonly tidySize: number;
}

export const noTiles = (): Tiles => ({
  words: new Int32Array(TILE_WORDS),
  index: new TileIndex(),
  page: 0,
  awake: [],
  remembersPast: true,
  tidySize: 0,
});

const STEP_X = [-1, 0, 1, -1, 1, -1, 0, 1];
const STEP_Y = [-1, -1, -1, 0, 0, 1, 1, 1];
const LAST_TILE = 2 ** 48;

/** A working copy of some tiles in a kernel's scratch memory, to step or edit and then publish. */
export class TileWorkshop {
  private words: Int32Array;
  private index: TileIndex;
  private page: number;
  private awake: number[];
  private remembersPast: boolean;
  private tidySize: number;
  /** For each tile, the last round in which it was woken. */
  private wokenIn: number[];
  private round = 0;

  constructor(
    private readonly kernel: Kernel,
    tiles: Tiles,
  ) {
    this.words = kernel.reserve(tiles.words.length);
    this.words.set(tiles.words);
    this.index = tiles.index.copy();
    this.page = tiles.page;
    this.awake = tiles.awake.slice();
    this.remembersPast = tiles.remembersPast;
    this.tidySize = tiles.tidySize;
    this.wokenIn = new Array<number>(this.index.size).fill(0);
  }

  publish(): Tiles {
    const { index, page, awake, remembersPast, tidySize } = this;
    const words = this.words.slice(0, index.size * TILE_WORDS);
    return { words, index, page, awake, remembersPast, tidySize };
  }

  step(generations: number): this {
    for (; generations && this.awake.length; generations--) {
      const due = this.startRound();
      for (const tile of due) this.wake(tile, this.kernel.stepTile(tile * TILE_WORDS, this.page));
      // Against a made-up past, "no change" proves nothing.
      if (!this.remembersPast) for (const tile of due) this.wakeOne(tile);
      this.remembersPast = true;
      this.page ^= PAGE_WORDS;
      if (this.index.size > 1.5 * this.tidySize + 32) this.dropEmptyTiles();
    }
    // With every tile asleep, the two pages just alternate.
    if (generations % 2) this.page ^= PAGE_WORDS;
    return this;
  }

  paint(runs: Runs, state: number): this {
    runs((x, y, length) => {
      const row = Math.floor(y / 32);
      forEachSpan(x, length, (column, mask) => {
        const tile = this.index.find(column, row) || this.addTile(column, row);
        const at = tile * TILE_WORDS + this.page + slotOfRow(y - row * 32);
        this.words[at] = (this.words[at]! & ~mask) | (mask & -state);
      });
    });
    this.forgetPast();
    return this;
  }

  /** Pretends that all was empty before, and wakes whatever live cells can reach. */
  forgetPast(): this {
    this.startRound();
    for (let tile = this.index.size - 1; tile > 0; tile--) {
      const past = tile * TILE_WORDS + (this.page ^ PAGE_WORDS);
      this.words.fill(0, past, past + PAGE_WORDS);
      const present = tile * TILE_WORDS + this.page;
      const all = this.merge(present, PAGE_WORDS);
      this.wake(tile, facing(this.words[present]!, this.words[present + PAGE_WORDS - 1]!, all));
    }
    this.remembersPast = false;
    return this;
  }

  private startRound(): number[] {
    const due = this.awake;
    this.awake = [];
    this.round++;
    return due;
  }

  private wake(tile: number, changes: number): void {
    if (!changes) return;
    this.wakeOne(tile);
    for (let rest = changes ^ (1 << ANYWHERE); rest; rest &= rest - 1) {
      const direction = lowestBit(rest);
      const link = this.words[tile * TILE_WORDS + LINKS + direction]!;
      this.wakeOne(link ? (link / TILE_WORDS) | 0 : this.addNeighbour(tile, direction));
    }
  }

  private wakeOne(tile: number): void {
    if (this.wokenIn[tile] === this.round) return;
    this.wokenIn[tile] = this.round;
    this.awake.push(tile);
  }

  private addNeighbour(tile: number, direction: number): number {
    const { columns, rows } = this.index;
    return this.addTile(columns[tile]! + STEP_X[direction]!, rows[tile]! + STEP_Y[direction]!);
  }

  private addTile(column: number, row: number): number {
    if (Math.max(Math.abs(column + 0.5), Math.abs(row + 0.5)) > LAST_TILE) {
      fail("too-large", "The pattern has reached the limit of coordinates, 2^53.");
    }
    const tile = this.index.add(column, row);
    const start = tile * TILE_WORDS;
    if (start + TILE_WORDS > this.words.length) this.words = this.kernel.reserve(2 * start);
    this.words.fill(0, start, start + TILE_WORDS);
    this.wokenIn[tile] = 0;
    for (let direction = 0; direction < 8; direction++) {
      const neighbour = this.index.find(column + STEP_X[direction]!, row + STEP_Y[direction]!);
      if (!neighbour) continue;
      this.words[start + LINKS + direction] = neighbour * TILE_WORDS;
      this.words[neighbour * TILE_WORDS + LINKS + 7 - direction] = start;
    }
    return tile;
  }

  private dropEmptyTiles(): void {
    const { words, wokenIn, index: old } = this;
    const renumbered = new Int32Array(old.size);
    this.index = new TileIndex();
    for (let tile = 1; tile < old.size; tile++) {
      const start = tile * TILE_WORDS;
      if (wokenIn[tile] !== this.round && !this.merge(start, LINKS)) continue;
      renumbered[tile] = this.index.add(old.columns[tile]!, old.rows[tile]!);
      words.copyWithin(renumbered[tile]! * TILE_WORDS, start, start + TILE_WORDS);
    }
    this.tidySize = this.index.size;
    for (let links = TILE_WORDS + LINKS; links < this.tidySize * TILE_WORDS; links += TILE_WORDS) {
      for (let at = links; at < links + 8; at++) {
        words[at] = renumbered[words[at]! / TILE_WORDS]! * TILE_WORDS;
      }
    }
    this.awake = this.awake.map((tile) => renumbered[tile]!);
  }

  private merge(start: number, length: number): number {
    let all = 0;
    for (let at = start; at < start + length; at++) all |= this.words[at]!;
    return all;
  }
}
