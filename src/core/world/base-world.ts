import { countBits, forEachRun, lowBits, lowestBit, hashInteger } from "../bits.js";
import { checkInteger, listCells } from "../checks.js";
import { fail, quote } from "../errors.js";
import type { KernelChooser } from "../kernel/choose-kernel.js";
import type { Runs } from "../patterns/runs.js";
import { bottomOf, contains, grow, intersection, rightOf, type Cell, type Rect } from "../rect.js";
import { extentOf, isBounded, type Board, type Edges } from "../rules/board.js";
import { isSimple, type Rule } from "../rules/rule.js";
import { areaToList, partsInReadingOrder, rowsOf, textOf } from "./listing.js";
import type { World } from "./world.js";

/** Everything about a world except its cells. */
export interface Setup {
  readonly rule: Rule;
  readonly board: Board;
  readonly generation: number;
  /** Comes from the engine that created the world. It affects only the speed. */
  readonly kernelFor: KernelChooser;
}

/** Receives 32 cells of a row, from x to the right. */
export type WordVisitor = (x: number, y: number, bits: number) => void;

/**
 * Receives a number of live cells in a block. A block may be visited several times, and its counts
 * add up.
 */
export type BlockVisitor = (column: number, row: number, count: number) => void;

export interface Measurements {
  readonly population: number;
  readonly bounds: Rect | null;
}

/** Checks that a user's value is a world, and gives access to its internal methods. */
export function asBaseWorld(world: World): BaseWorld {
  if ((world as BaseWorld | undefined)?.setup) return world as BaseWorld;
  fail("invalid-option", `Expected a World from createWorld, not ${quote(world)}.`);
}

/**
 * The base class of all worlds. A subclass supplies the storage: reading words, stepping and
 * editing.
 */
export abstract class BaseWorld implements World {
  readonly generation: number;
  readonly width: number;
  readonly height: number;
  readonly edges: Edges;
  readonly rule: string;
  #measurements?: Measurements;
  #extent?: Rect;

  constructor(readonly setup: Setup) {
    this.generation = setup.generation;
    this.width = setup.board.width;
    this.height = setup.board.height;
    this.edges = setup.board.edges;
    this.rule = setup.rule.text;
  }

  /** The memory that this world retains, in bytes. */
  abstract readonly bytes: number;
  /** The estimated cost of one generation. The unit is one word stepped under Conway's rule. */
  abstract readonly cost: number;
  /**
   * Returns a cell's state. The coordinates must be integers within the stored area or its halo.
   */
  abstract read(x: number, y: number): number;
  /**
   * Returns the same cells with another rule or generation. The new rule must suit the storage.
   * Only a plane can also take another board.
   */
  abstract withSetup(setup: Setup): BaseWorld;
  /** Returns a world with the same setup and only these cells. */
  abstract withCells(runs: Runs): BaseWorld;
  /**
   * Returns a view of the world with only the cells in states `min` to `max`. Present if the
   * storage can hold more than two states.
   */
  inStates?(min: number, max: number): BaseWorld;
  /**
   * Returns the same cells under the rule's `colorless` form. Present if the storage can hold
   * colors.
   */
  withoutColors?(): BaseWorld;

  /**
   * Visits every non-zero word that overlaps an area, in any order. It may visit other words too.
   */
  protected abstract scan(area: Rect, visit: WordVisitor): void;
  protected abstract measure(): Measurements;
  protected abstract advance(generations: number): BaseWorld;
  protected abstract edit(cells: readonly Cell[], state: number): BaseWorld;

  /**
   * The area in which cells are visible. It is cached, so that reading a cell allocates nothing.
   */
  get extent(): Rect {
    return (this.#extent ??= extentOf(this.setup.board));
  }

  /** The area in which cells can exist: the extent and the hidden margin around it. */
  get storedExtent(): Rect {
    return grow(this.extent, this.setup.board.margin);
  }

  /** The estimated cost of one call of `step`, which also copies and counts the cells. */
  get frameCost(): number {
    return 500 + this.cost + this.bytes / 8;
  }

  get states(): number {
    return this.setup.rule.states;
  }

  get population(): number {
    return (this.#measurements ??= this.measure()).population;
  }

  get bounds(): Rect | null {
    return (this.#measurements ??= this.measure()).bounds;
  }

  /** A storage that can have more than two states overrides this. */
  populationOf(state: number): number {
    this.checkState(state, 1);
    return this.population;
  }

  get(x: number, y: number): number {
    return this.hasCell(x, y) ? this.read(x, y) : 0;
  }

  neighbors(x: number, y: number): number {
    if (!this.hasCell(x, y)) return 0;
    const { neighborhood } = this.setup.rule;
    let count =
      this.read(x - 1, y) + this.read(x + 1, y) + this.read(x, y - 1) + this.read(x, y + 1);
    // Hexagonal neighborhoods include only one of the two diagonals.
    if (neighborhood !== "von-neumann") count += this.read(x - 1, y - 1) + this.read(x + 1, y + 1);
    if (neighborhood === "moore") count += this.read(x - 1, y + 1) + this.read(x + 1, y - 1);
    return count;
  }

  protected hasCell(x: number, y: number): boolean {
    return Number.isInteger(x) && Number.isInteger(y) && contains(this.extent, x, y);
  }

  step(generations = 1): BaseWorld {
    checkInteger("The number of generations", generations);
    checkInteger("The generation", this.generation + generations);
    return generations ? this.advance(generations) : this;
  }

  protected checkState(state: number, min: number): void {
    if (!(Number.isInteger(state) && state >= min && state < this.states)) {
      fail(
        "invalid-option",
        `A cell's state must be from ${min} to ${this.states - 1}, not ${quote(state)}.`,
      );
    }
  }

  set(cells: Iterable<Cell>, state: number): BaseWorld {
    this.checkState(state, 0);
    const { extent } = this;
    const list = listCells(cells);
    for (const [x, y] of list) {
      if (!contains(extent, x, y)) {
        fail(
          "does-not-fit",
          `Cell ${x},${y} is outside the ${this.width} by ${this.height} board. Coordinates start at 0,0.`,
        );
      }
    }
    return this.edit(list, state);
  }

  *cells(area?: Rect): Generator<Cell> {
    for (const part of partsInReadingOrder(this, area)) {
      const words: [x: number, y: number, bits: number][] = [];
      this.forEachWord((x, y, bits) => words.push([x, y, bits]), part);
      for (const [x, y, bits] of words.sort((a, b) => a[1] - b[1] || a[0] - b[0])) {
        for (let rest = bits; rest; rest &= rest - 1) yield [x + lowestBit(rest), y];
      }
    }
  }

  rows(): number[][] {
    return rowsOf(this);
  }

  toString(): string {
    return textOf(this);
  }

  /**
   * Visits exactly the live cells of an area, in any order. The area may include the hidden margin.
   */
  forEachWord(visit: WordVisitor, area = this.extent): void {
    const clipped = intersection(area, this.storedExtent);
    const { x: left, y: top } = clipped;
    const [right, bottom] = [rightOf(clipped), bottomOf(clipped)];
    this.scan(clipped, (x, y, bits) => {
      if (x < left || x + 32 > right) bits &= lowBits(right - x) & ~lowBits(left - x);
      if (bits && y >= top && y < bottom) visit(x, y, bits);
    });
  }

  /** Returns the live cells of an area as runs, in any order. */
  runs(area?: Rect): Runs {
    return (visit) => this.forEachWord((x, y, bits) => forEachRun(x, y, bits, visit), area);
  }

  /**
   * Counts an area's live cells in square blocks, for views that are zoomed out. `side` is a power
   * of two. The area's edges must lie on multiples of `side`, or on the board's edges.
   */
  forEachBlock(side: number, visit: BlockVisitor, area?: Rect): void {
    const scale = 1 / side;
    this.forEachWord((x, y, bits) => {
      const row = Math.floor(y * scale);
      while (bits) {
        const column = Math.floor((x + lowestBit(bits)) * scale);
        const mask = lowBits((column + 1) * side - x);
        visit(column, row, countBits(bits & mask));
        bits &= ~mask;
      }
    }, area);
  }

  /**
   * Returns a 53-bit hash of the cells. Along an infinite axis it ignores their position, so a
   * shape that has moved has the same hash.
   */
  fingerprint(): number {
    let [low, high] = [0, 0];
    const add: WordVisitor = (x, y, bits) => {
      // Division mixes in the bits above 32, and is much faster than a remainder.
      const place = hashInteger(hashInteger(~x ^ (x / 2 ** 32)) ^ y ^ (y / 2 ** 32));
      low = (low + hashInteger(place ^ bits)) | 0;
      high = (high + hashInteger(place + hashInteger(bits ^ x))) | 0;
    };
    if (isSimple(this.setup.rule) && isBounded(this.setup.board)) {
      this.forEachWord(add, this.storedExtent);
    } else {
      // Each cell is hashed separately, because a shape that moves is split into different words.
      const { x: left, y: top } = areaToList(this);
      this.runs(this.storedExtent)((x, y, length, state = 1) => {
        while (length--) add(x + length - left, y - top, state);
      });
    }
    return (high >>> 11) * 2 ** 32 + (low >>> 0);
  }

  protected setupAfter(generations: number): Setup {
    const { rule, board, generation, kernelFor } = this.setup;
    return { rule, board, generation: generation + generations, kernelFor };
  }
}
