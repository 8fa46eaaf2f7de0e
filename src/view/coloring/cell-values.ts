import type { BaseWorld } from "../../core/world/base-world.js";

const SIDE = 16;
const MAX_TILES = 2 ** 15;
const MAX_CELLS = 150_000;

/**
 * Whether a world is small enough to store a number for each live cell in 32 MB, and to update
 * those numbers in one frame.
 */
export const isColorable = ({ population, bounds }: BaseWorld) =>
  population <= MAX_TILES ||
  (population <= MAX_CELLS &&
    Math.ceil(bounds!.width / SIDE) * Math.ceil(bounds!.height / SIDE) <= MAX_TILES);

const keyOf = (x: number, y: number) => Math.floor(y / SIDE) * 2 ** 26 + Math.floor(x / SIDE);
const indexOf = (x: number, y: number) => (y & (SIDE - 1)) * SIDE + (x & (SIDE - 1));

/** A sparse map from cells of the plane to unsigned integers, which default to 0. */
export class CellValues {
  readonly #tiles = new Map<number, Uint32Array>();
  // Cells are visited row by row, so most lookups hit the same tile as the previous lookup.
  #lastKey = NaN;
  #lastTile?: Uint32Array;

  get bytes(): number {
    return this.#tiles.size * SIDE * SIDE * 4;
  }

  get(x: number, y: number): number {
    return this.#tileAt(x, y)?.[indexOf(x, y)] ?? 0;
  }

  set(x: number, y: number, value: number): void {
    let tile = this.#tileAt(x, y);
    if (!tile) {
      tile = this.#lastTile = new Uint32Array(SIDE * SIDE);
      this.#tiles.set(this.#lastKey, tile);
    }
    tile[indexOf(x, y)] = value;
  }

  #tileAt(x: number, y: number): Uint32Array | undefined {
    const key = keyOf(x, y);
    if (key !== this.#lastKey) this.#lastTile = this.#tiles.get((this.#lastKey = key));
    return this.#lastTile;
  }
}
