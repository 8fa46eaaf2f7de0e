import { lowBits } from "../../bits.js";
import { failOnCoordinates, MAX_INTEGER } from "../../checks.js";
import { ageIn } from "../../kernel/age.js";
import { inheritColorsIn } from "../../kernel/inherit-colors.js";
import type { RowKernel } from "../../kernel/kernel.js";
import { LIVING } from "../../kernel/state-planes.js";
import { ringWordsOf } from "../../kernel/window-kernel.js";
import { bottomOf, grow, intersection, rightOf, type Rect } from "../../rect.js";
import { ALIVE_WORD, fillHalo } from "../halo.js";
import { TileIndex } from "../tile-index.js";
import { checkChunkWords, type ChunkLayout } from "./chunk-layout.js";
import { addChunks, areaOfChunk, measureChunk, type Chunks } from "./chunks.js";

/** A working copy of some chunks in a kernel's scratch memory, to step and then publish. */
export class ChunkStepper {
  #index: TileIndex;
  /**
   * The scratch memory. The chunks come first, then a plane for the kernel to write to, and then
   * the mask of a row.
   */
  #words: Int32Array;

  constructor(
    private readonly layout: ChunkLayout,
    private readonly extent: Rect,
    private readonly kernel: RowKernel,
    { index, words }: Chunks,
  ) {
    this.#index = index.copy();
    this.#words = kernel.reserve(words.length);
    this.#words.set(words);
  }

  publish(): Chunks {
    return { index: this.#index, words: this.#words.slice(0, this.#end) };
  }

  step(generations: number): this {
    const { width, height, columns, stride, start, planes, planeWords, size, states } = this.layout;
    const { kernel } = this;
    const hasColors = this.layout.liveStates > 1;
    // A newborn takes its color from its neighbors, but a dying cell depends on no other.
    const lastPlaneWithRing = hasColors ? planes - 1 : LIVING;
    for (; generations; generations--) {
      this.#addReached();
      const [words, count] = [this.#words, this.#index.size - 1];
      // An empty plane stays empty.
      if (!count) break;
      const [next, mask] = [this.#end + start, this.#end + planeWords];
      for (let column = 0; column < stride; column++)
        words[mask + column] = lowBits(width - 32 * column);
      for (let chunk = 1; chunk <= count; chunk++) {
        for (let plane = LIVING; plane <= lastPlaneWithRing; plane++) this.#fillRing(chunk, plane);
      }

      const updateStates = hasColors ? inheritColorsIn(words) : (kernel.age ?? ageIn(words));
      const empty = new Set<number>();
      for (let chunk = 1; chunk <= count; chunk++) {
        const cells = (chunk - 1) * size + start;
        kernel.stepRows(cells + LIVING * planeWords, next, stride, columns, height);
        if (
          !updateStates(cells, next, mask, stride, columns, height, planes, planeWords, states - 2)
        )
          empty.add(chunk);
      }
      if (empty.size) this.#drop(empty);
    }
    return this;
  }

  get #end(): number {
    return (this.#index.size - 1) * this.layout.size;
  }

  /** Adds the chunks in which cells may be born. */
  #addReached(): void {
    const { layout } = this;
    const [index, known] = [this.#index, this.#end];
    if (!layout.endless.includes(true)) {
      // Cells can be born even on an empty board, under a B0 rule or next to live edges.
      if (!known) index.add(0, 0);
    } else {
      for (let chunk = index.size - 1; chunk; chunk--) {
        const area = areaOfChunk(layout, index, chunk);
        const { bounds } = measureChunk(layout, { index, words: this.#words }, chunk, LIVING, area);
        if (!bounds) continue;
        const reached = intersection(grow(bounds, layout.range), this.extent);
        if (Math.max(-reached.x, -reached.y, rightOf(reached), bottomOf(reached)) > MAX_INTEGER)
          failOnCoordinates();
        addChunks(layout, index, reached);
      }
    }
    checkChunkWords(this.#end);
    const needed = this.#end + 2 * layout.planeWords;
    if (needed > this.#words.length) this.#words = this.kernel.reserve(Math.ceil(1.25 * needed));
    this.#words.fill(0, known, this.#end);
  }

  /**
   * Fills the halo around one plane of a chunk, from the adjacent chunks and from the edges of the
   * board.
   */
  #fillRing(chunk: number, plane: number): void {
    const { endless, range, columns, height, stride, start, planeWords, size, halo } = this.layout;
    const [words, index] = [this.#words, this.#index];
    const planeOf = (number: number) => (number - 1) * size + plane * planeWords;
    const ringWords = ringWordsOf(range);
    for (const down of endless[1] ? BOTH_WAYS : NOWHERE) {
      for (const across of endless[0] ? BOTH_WAYS : NOWHERE) {
        if (!across && !down) continue;
        const source = index.find(index.columns[chunk]! + across, index.rows[chunk]! + down);
        const first =
          start + (down < 0 ? height - range : 0) * stride + (across < 0 ? columns - ringWords : 0);
        const from = planeOf(source) + first;
        const to = planeOf(chunk) + first + down * height * stride + across * columns;
        const count = across ? ringWords : columns;
        for (let row = 0, end = (down ? range : height) * stride; row < end; row += stride) {
          for (let at = row; at < row + count; at++) words[to + at] = source && words[from + at]!;
        }
      }
    }
    // The cells beyond `alive` edges are in state 1, which has no bit in the later planes.
    words[planeOf(chunk) + ALIVE_WORD] = plane === LIVING ? -1 : 0;
    fillHalo(halo, words, planeOf(chunk));
  }

  #drop(empty: ReadonlySet<number>): void {
    const { size } = this.layout;
    const old = this.#index;
    this.#index = new TileIndex();
    for (let chunk = 1; chunk < old.size; chunk++) {
      if (empty.has(chunk)) continue;
      const place = this.#index.add(old.columns[chunk]!, old.rows[chunk]!);
      if (place < chunk)
        this.#words.copyWithin((place - 1) * size, (chunk - 1) * size, chunk * size);
    }
  }
}

const BOTH_WAYS = [-1, 0, 1];
const NOWHERE = [0];
