import { findObjects } from "../../core/objects/find-objects.js";
import { contains, wrap, type Cell } from "../../core/rect.js";
import { cellBeyond } from "../../core/rules/board.js";
import { offsetsOf } from "../../core/rules/neighbors.js";
import { COPY_COST } from "../../core/task.js";
import type { BaseWorld } from "../../core/world/base-world.js";
import { forEachLiveCell } from "./cell-list.js";
import { CellValues } from "./cell-values.js";

export const FAMILIES = 6;
const MAX_AGE = 500_000_000;

/**
 * A larger object, such as a random fill, is divided into squares of `REGION_SIDE` cells a side, each
 * with one family.
 */
const MAX_OBJECT_CELLS = 150;
const REGION_SIDE = 16;
const MAX_CELLS_TO_GROUP = 20_000;

/** Packs an age and a family into a number above 0, so that 0 can mean a dead cell. */
const pack = (age: number, family: number) => 1 + Math.min(age, MAX_AGE) * FAMILIES + family;
const ageIn = (value: number) => Math.floor((value - 1) / FAMILIES);
const familyIn = (value: number) => (value - 1) % FAMILIES;

const square = (reach: number) =>
  Array.from({ length: (2 * reach + 1) ** 2 }, (_, at): Cell => {
    const side = 2 * reach + 1;
    return [(at % side) - reach, Math.floor(at / side) - reach];
  }).filter(([x, y]) => x || y);

/** The offsets to search for a family if a new cell had no live neighbors, as after a bounce. */
const NEARBY = square(3);

/** Returns the cost of tracing one generation. It does not depend on how the world was computed. */
export const getTraceCost = ({ width, height, population }: BaseWorld) =>
  500 + (width * height) / 16 + COPY_COST * population;

/** The age and family of each live cell of one world. */
export class Ancestry {
  private constructor(
    readonly world: BaseWorld,
    private readonly values: CellValues,
    /** The cost of tracing every generation up to this one, or `Infinity` after a skip or an edit. */
    readonly cost = 0,
  ) {}

  /** Returns an ancestry in which all cells have age 0 and each object starts a family. */
  static startingAt(world: BaseWorld): Ancestry {
    const values = new CellValues();
    forEachLiveCell(world, world.storedExtent, (x, y) => {
      const region = Math.floor(x / REGION_SIDE) + 2 * Math.floor(y / REGION_SIDE);
      values.set(x, y, pack(0, wrap(region, FAMILIES)));
    });
    if (world.population <= MAX_CELLS_TO_GROUP) {
      findObjects(world, world.cells()).forEach((object, index) => {
        if (object.length > MAX_OBJECT_CELLS) return;
        for (const [x, y] of object) values.set(x, y, pack(0, index % FAMILIES));
      });
    }
    return new Ancestry(world, values);
  }

  get generation(): number {
    return this.world.generation;
  }

  get bytes(): number {
    return this.world.bytes + this.values.bytes;
  }

  /**
   * Returns the number of generations that a cell has survived, which is 0 for a newborn or dead
   * cell.
   */
  age(x: number, y: number): number {
    return Math.max(0, ageIn(this.values.get(x, y)));
  }

  family(x: number, y: number): number {
    return familyIn(this.values.get(x, y));
  }

  /**
   * Returns the ancestry of `world`, which is the next generation or an edit of this one. If
   * `world` is further ahead, cells that are alive in both worlds are assumed to have stayed alive.
   */
  advanceTo(world: BaseWorld): Ancestry {
    const elapsed = world.generation - this.world.generation;
    const parents = offsetsOf(world.setup.rule.neighborhood);
    const values = new CellValues();
    forEachLiveCell(world, world.storedExtent, (x, y) => {
      const before = this.values.get(x, y);
      const family = before
        ? familyIn(before)
        : (this.#mostCommonFamily(x, y, parents) ??
          this.#mostCommonFamily(x, y, NEARBY) ??
          (this.generation + Math.min(elapsed, 1)) % FAMILIES);
      values.set(x, y, pack(before && ageIn(before) + elapsed, family));
    });
    return new Ancestry(world, values, elapsed === 1 ? this.cost + getTraceCost(world) : Infinity);
  }

  /** In a tie, the family that reaches the count first in reading order wins. */
  #mostCommonFamily(x: number, y: number, offsets: readonly Cell[]): number | undefined {
    let winner: number | undefined;
    votes.fill(0);
    for (const [dx, dy] of offsets) {
      const value = this.#valueAcrossSeams(x + dx, y + dy);
      if (!value) continue;
      const family = familyIn(value);
      votes[family]!++;
      if (winner === undefined || votes[family]! > votes[winner]!) winner = family;
    }
    return winner;
  }

  #valueAcrossSeams(x: number, y: number): number {
    const beyond = !contains(this.world.extent, x, y) && cellBeyond(this.world.setup.board, x, y);
    return beyond ? this.values.get(...beyond) : this.values.get(x, y);
  }
}

/** This array is reused, because a random pattern has thousands of births in each generation. */
const votes = new Uint8Array(FAMILIES);
