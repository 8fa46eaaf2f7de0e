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

/** Everything about a world but its cells. */
export interface Setup {
  readonly rule: Rule;
  readonly board: Board;
  readonly generation: number;
  /** From the engine that made the world. It affects speed alone. */
  readonly kernelFor: KernelChooser;
}

/** Receives 32 cells of a row, from x rightwards. */
export type WordVisitor = (x: number, y: number, bits: number) => void;

/** Receives live cells that lie in a block. A block may be visited often: the counts add up. */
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

/** What all worlds share. A kind of world supplies storage: reading words, stepping, editing. */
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

  /** The memory that this world keeps alive. */
  abstract readonly bytes: number;
  /** The estimated time of a generation, in units of one word stepped under Conway's rule. */
  abstract readonly cost: number;
  /** A cell's state, for whole coordinates within the stored area or the halo round it. */
  abstract read(x: number, y: number): number;
  /** The same cells under another rule or generation. Only a plane can take another board. Both rules must suit its storage. */
  abstract withSetup(setup: Setup): BaseWorld;
  /** If it has more than two states: the same world, showing only the cells in some of them. */
  inStates?(least: number, most: number): BaseWorld;
  /** If it may have colors: the same cells under the rule's `colorless` form. */
  withoutColors?(): BaseWorld;

  /** Visits at least the non-zero words that touch an area, in any order. */
  protected abstract scan(area: Rect, visit: WordVisitor): void;
  protected abstract measure(): Measurements;
  protected abstract advance(generations: number): BaseWorld;
  protected abstract edit(cells: readonly Cell[], state: number): BaseWorld;

  /** Where cells can be seen. It is kept, so that reading a cell allocates nothing. */
  get extent(): Rect {
    return (this.#extent ??= extentOf(this.setup.board));
  }

  /** Where cells can be: the extent and the hidden band round it. */
  get storedExtent(): Rect {
    return grow(this.extent, this.setup.board.margin);
  }

  /** The estimated time of a single call of `step`, which also copies the cells and counts them. */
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
    // Hexagons have one of the two diagonals.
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

  protected checkState(state: number, least: number): void {
    if (!(Number.isInteger(state) && state >= least && state < this.states)) {
      fail(
        "invalid-option",
        `A cell's state must be from ${least} to ${this.states - 1}, not ${quote(state)}.`,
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
          `Cell ${x},${y} is outside the ${this.width} by ${this.height} board.`,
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

  /** Visits exactly the live cells of an area, in any order. The hidden band counts if asked for. */
  forEachWord(visit: WordVisitor, area = this.extent): void {
    const clipped = intersection(area, this.storedExtent);
    const { x: left, y: top } = clipped;
    const [right, bottom] = [rightOf(clipped), bottomOf(clipped)];
    this.scan(clipped, (x, y, bits) => {
      if (x < left || x + 32 > right) bits &= lowBits(right - x) & ~lowBits(left - x);
      if (bits && y >= top && y < bottom) visit(x, y, bits);
    });
  }

  /** The live cells of an area as runs, in any order. */
  runs(area?: Rect): Runs {
    return (visit) => this.forEachWord((x, y, bits) => forEachRun(x, y, bits, visit), area);
  }

  /**
   * Counts an area's live cells in square blocks, for views that are zoomed out.
   * `side` is a power of two, and the area's edges lie on multiples of it or on the board's.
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

  /** A 53-bit hash of the cells: of their shape along an axis that has no end, and else of their places. */
  fingerprint(): number {
    let [low, high] = [0, 0];
    const add: WordVisitor = (x, y, bits) => {
      // The quotients bring in the bits above 32, and are far quicker than remainders.
      const place = hashInteger(hashInteger(~x ^ (x / 2 ** 32)) ^ y ^ (y / 2 ** 32));
      low = (low + hashInteger(place ^ bits)) | 0;
      high = (high + hashInteger(place + hashInteger(bits ^ x))) | 0;
    };
    if (isSimple(this.setup.rule) && isBounded(this.setup.board)) {
      this.forEachWord(add, this.storedExtent);
    } else {
      // Cell by cell, because a shape that moves falls into other words.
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
