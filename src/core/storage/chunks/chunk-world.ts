import { countBits, forEachRun, lowestBit, spanMask } from "../../bits.js";
import { OCCUPIED } from "../../kernel/state-planes.js";
import { costOfWord } from "../../kernel/step-column.js";
import { windowKernelFor } from "../../kernel/window-kernel.js";
import type { Runs } from "../../patterns/runs.js";
import { bottomOf, contains, intersection, rectBetween, rightOf, union, wrap } from "../../rect.js";
import type { Cell, Rect } from "../../rect.js";
import { isBounded } from "../../rules/board.js";
import { surroundingsOf } from "../../rules/neighbors.js";
import type { Span } from "../../rules/rule.js";
import { getColorlessRule, isAlive } from "../../rules/states.js";
import { BaseWorld } from "../../world/base-world.js";
import type { Measurements, Setup, WordVisitor } from "../../world/base-world.js";
import type { Boundary } from "../boundary.js";
import { TileIndex } from "../tile-index.js";
import { layOutChunks, type ChunkLayout } from "./chunk-layout.js";
import { ChunkStepper } from "./chunk-stepper.js";
import {
  areaOfChunk,
  cellsUpTo,
  measureChunk,
  paintChunks,
  stateAt,
  wordOfCell,
} from "./chunks.js";
import type { Chunks } from "./chunks.js";

/** The extra cost of stepping a word, for each color after the first. */
const COLOR_COST = 8;

/**
 * A world with any number of states and any range, on any board. `GridWorld` and `PlaneWorld` are
 * faster where they apply.
 */
export class ChunkWorld extends BaseWorld {
  private constructor(
    setup: Setup,
    private readonly layout: ChunkLayout,
    private readonly chunks: Chunks,
    /** The cost of the edges in the previous step, which is the estimate for the next step. */
    private readonly edgeCost = 0,
    /** If present, only the cells in this range of states are visible. */
    private readonly shown?: Span,
  ) {
    super(setup);
  }

  /** The runs must lie on the board or in its hidden margin. */
  static from(setup: Setup, boundary: Boundary, runs: Runs): ChunkWorld {
    const none = { index: new TileIndex(), words: new Int32Array(0) };
    return new ChunkWorld(setup, layOutChunks(setup.board, setup.rule, boundary), none).paint(runs);
  }

  get bytes() {
    return this.chunks.words.byteLength;
  }

  get cost() {
    const { rule, board } = this.setup;
    const { columns, height, planes, liveStates } = this.layout;
    const words = columns * height * (isBounded(board) ? 1 : this.chunks.index.size - 1);
    const counting = rule.window
      ? 8 + 4 * rule.window.bands.length
      : costOfWord(getColorlessRule(rule));
    return words * (counting + planes / 2 + COLOR_COST * (liveStates - 1)) + this.edgeCost;
  }

  read(x: number, y: number): number {
    const { layout, chunks } = this;
    // A place off the board falls into a chunk that does not exist.
    const at = wordOfCell(layout, chunks, x, y);
    return at < 0 ? 0 : stateAt(layout, chunks.words, at, (x + layout.margin) & 31);
  }

  override neighbors(x: number, y: number): number {
    if (!this.hasCell(x, y)) return 0;
    const { rule } = this.setup;
    let count = isAlive(rule, this.read(x, y)) ? -1 : 0;
    for (const part of surroundingsOf(rule)) {
      const left = part.x + x;
      for (let row = part.y + y; row < bottomOf(part) + y; row++) {
        for (let start = left - wrap(left, 32); start < left + part.width; start += 32)
          count += countBits(this.getLiveWord(start, row) & spanMask(left - start, part.width));
      }
    }
    return count;
  }

  /** The words that `neighbors` has read. Nearby cells share most of their neighbors. */
  private liveWords?: Map<string, number>;

  /**
   * Returns which of the 32 cells from `left` on count as live neighbors, also beyond the edges.
   */
  private getLiveWord(left: number, y: number): number {
    const [words, key] = [(this.liveWords ??= new Map<string, number>()), `${left},${y}`];
    let bits = words.get(key);
    if (bits !== undefined) return bits;
    bits = 0;
    for (let x = left; x < left + 32; x++) {
      const source = contains(this.storedExtent, x, y)
        ? ([x, y] as const)
        : this.layout.boundary.beyond(x, y);
      const state = typeof source === "number" ? source : this.read(...source);
      bits |= +isAlive(this.setup.rule, state) << (x - left);
    }
    words.set(key, bits);
    return bits;
  }

  withSetup(setup: Setup): ChunkWorld {
    return new ChunkWorld(setup, this.layout, this.chunks);
  }

  withCells(runs: Runs): ChunkWorld {
    return ChunkWorld.from(this.setup, this.layout.boundary, runs);
  }

  override inStates(min: number, max: number): ChunkWorld {
    return new ChunkWorld(this.setup, this.layout, this.chunks, 0, [min, max]);
  }

  override populationOf(state: number): number {
    this.checkState(state, 1);
    let count = 0;
    this.inStates(state, state).forEachWord((_x, _y, bits) => (count += countBits(bits)));
    return count;
  }

  override withoutColors(): ChunkWorld {
    const { setup, layout, chunks } = this;
    const rule = getColorlessRule(setup.rule);
    if (rule === setup.rule) return this;
    const plain = layOutChunks(setup.board, rule, layout.boundary);
    // The colors are in the last planes of each chunk.
    const words = new Int32Array((chunks.index.size - 1) * plain.size);
    for (let from = 0, to = 0; to < words.length; from += layout.size, to += plain.size)
      words.set(chunks.words.subarray(from, from + plain.size), to);
    return new ChunkWorld({ ...setup, rule }, plain, { ...chunks, words });
  }

  override runs(area?: Rect): Runs {
    const { layout, chunks } = this;
    const { words } = chunks;
    return (visit) =>
      this.forEachWord((x, y, bits) => {
        const at = wordOfCell(layout, chunks, x, y);
        const inFirstState = bits & cellsUpTo(layout, words, at, 1);
        forEachRun(x, y, inFirstState, visit);
        for (let rest = bits ^ inFirstState; rest; rest &= rest - 1) {
          const bit = lowestBit(rest);
          visit(x + bit, y, 1, stateAt(layout, words, at, bit));
        }
      }, area);
  }

  protected scan(area: Rect, visit: WordVisitor): void {
    const { layout, chunks, shown } = this;
    const { start, stride, planeWords, size } = layout;
    const { words, index } = chunks;
    const [min, max] = shown ?? [];
    this.forEachChunk(area, (chunk, part) => {
      const { x: left, y: top } = areaOfChunk(layout, index, chunk);
      const [first, last] = [(part.x - left) >> 5, (part.x - left + part.width - 1) >> 5];
      for (let row = part.y - top, end = row + part.height; row < end; row++) {
        for (let column = first; column <= last; column++) {
          const at = (chunk - 1) * size + start + row * stride + column;
          let bits = words[at + OCCUPIED * planeWords]!;
          if (bits && max)
            bits &= cellsUpTo(layout, words, at, max) & ~cellsUpTo(layout, words, at, min! - 1);
          if (bits) visit(left + 32 * column, top + row, bits);
        }
      }
    });
  }

  /** Visits each chunk that overlaps an area, with the overlapping part. */
  private forEachChunk(area: Rect, visit: (chunk: number, part: Rect) => void): void {
    const { layout } = this;
    const { index } = this.chunks;
    const { width, height, margin } = layout;
    const inChunks = rectBetween(
      (area.x + margin) / width,
      (area.y + margin) / height,
      (rightOf(area) + margin) / width,
      (bottomOf(area) + margin) / height,
    );
    index.forEachIn(inChunks, (chunk) => {
      const part = intersection(area, areaOfChunk(layout, index, chunk));
      if (part.width > 0 && part.height > 0) visit(chunk, part);
    });
  }

  protected measure(): Measurements {
    const parts: Measurements[] = [];
    this.forEachChunk(this.extent, (chunk, part) =>
      parts.push(measureChunk(this.layout, this.chunks, chunk, OCCUPIED, part)),
    );
    const boxes = parts.flatMap(({ bounds }) => bounds ?? []);
    return {
      population: parts.reduce((sum, { population }) => sum + population, 0),
      bounds: boxes.length ? boxes.reduce(union) : null,
    };
  }

  protected edit(cells: readonly Cell[], state: number): ChunkWorld {
    return this.paint((visit) => cells.forEach(([x, y]) => visit(x, y, 1, state)));
  }

  protected advance(generations: number): ChunkWorld {
    const { beforeStep } = this.layout.boundary;
    if (!beforeStep) return this.run(generations);
    const editAndStep = (world: ChunkWorld) => {
      const { erase, draw, cost } = beforeStep(world);
      const edited = erase
        ? world.paint((visit) => {
            erase((x, y, length) => visit(x, y, length, 0));
            draw?.(visit);
          })
        : world;
      return edited.run(1, cost);
    };
    let world = editAndStep(this);
    while (--generations) world = editAndStep(world);
    return world;
  }

  private run(generations: number, edgeCost = 0): ChunkWorld {
    const { layout, setup, storedExtent } = this;
    const rule = getColorlessRule(setup.rule);
    const work = this.cost * generations;
    const kernel = rule.window ? windowKernelFor(work) : setup.kernelFor(work, rule);
    kernel.setRule(rule);
    const chunks = new ChunkStepper(layout, storedExtent, kernel, this.chunks)
      .step(generations)
      .publish();
    return new ChunkWorld(this.setupAfter(generations), layout, chunks, edgeCost);
  }

  private paint(runs: Runs): ChunkWorld {
    return new ChunkWorld(this.setup, this.layout, paintChunks(this.layout, this.chunks, runs));
  }
}
