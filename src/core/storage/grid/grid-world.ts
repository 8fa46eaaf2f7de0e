import { paintRun, spanMask } from "../../bits.js";
import { costOfWord } from "../../kernel/step-column.js";
import { runsOfCells, type Runs } from "../../patterns/runs.js";
import { bottomOf, rightOf, type Cell, type Rect } from "../../rect.js";
import { BaseWorld } from "../../world/base-world.js";
import type { Measurements, Setup, WordVisitor } from "../../world/base-world.js";
import type { Boundary } from "../boundary.js";
import { ALIVE_WORD, fillHalo } from "../halo.js";
import { measureColumns } from "../measure.js";
import { layOutGrid, type GridLayout } from "./grid-layout.js";

/**
 * A world on a bounded board, with one bit per cell. Its halo is always filled, so `read` also
 * works one cell beyond the edges.
 */
export class GridWorld extends BaseWorld {
  private constructor(
    setup: Setup,
    private readonly layout: GridLayout,
    private readonly words: Int32Array,
    /** The cost of the edges in the previous step, which is the estimate for the next step. */
    private readonly edgeCost = 0,
  ) {
    super(setup);
  }

  /** The runs must lie on the board or in its hidden margin. */
  static from(setup: Setup, boundary: Boundary, runs: Runs): GridWorld {
    const layout = layOutGrid(setup.board, boundary);
    return new GridWorld(setup, layout, new Int32Array(layout.length)).paint(runs, 1);
  }

  get bytes() {
    return this.words.byteLength;
  }

  get cost() {
    const { rows, columns } = this.layout;
    return rows * (columns * costOfWord(this.setup.rule) + 1) + this.edgeCost;
  }

  read(x: number, y: number): number {
    const { margin } = this.setup.board;
    return (this.words[this.rowStart(y) + ((x + margin) >> 5)]! >>> (x + margin)) & 1;
  }

  withSetup(setup: Setup): GridWorld {
    return new GridWorld(setup, this.layout, this.words);
  }

  withCells(runs: Runs): GridWorld {
    return GridWorld.from(this.setup, this.layout.boundary, runs);
  }

  protected scan(area: Rect, visit: WordVisitor): void {
    const { margin } = this.setup.board;
    const [first, last] = [(area.x + margin) >> 5, (rightOf(area) - 1 + margin) >> 5];
    for (let y = area.y, bottom = bottomOf(area); y < bottom && area.width > 0; y++) {
      const row = this.rowStart(y);
      for (let column = first; column <= last; column++) {
        const bits = this.words[row + column]!;
        if (bits) visit(column * 32 - margin, y, bits);
      }
    }
  }

  protected measure(): Measurements {
    const { margin } = this.setup.board;
    return measureColumns(this.words, this.layout.stride, (visit) => {
      for (let x = -(margin & 31), at = this.rowStart(0) + (margin >> 5); x < this.width; x += 32) {
        visit(at++, this.height, x, 0, spanMask(-x, this.width));
      }
    });
  }

  protected edit(cells: readonly Cell[], state: number): GridWorld {
    return this.copy().paint(runsOfCells(cells), state);
  }

  protected advance(generations: number): GridWorld {
    const { beforeStep } = this.layout.boundary;
    if (!beforeStep) return this.run(generations);
    const editAndStep = (world: GridWorld) => {
      const { erase, draw, cost } = beforeStep(world);
      const edited = erase ? world.copy().paint(erase, 0) : world;
      return (draw ? edited.paint(draw, 1) : edited).run(1, cost);
    };
    let world = editAndStep(this);
    while (--generations) world = editAndStep(world);
    return world;
  }

  /**
   * Steps back and forth between two buffers in the kernel's scratch memory, and copies out the
   * last.
   */
  private run(generations: number, edgeCost = 0): GridWorld {
    const { layout } = this;
    const { start, stride, columns, rows, length } = layout;
    const kernel = this.setup.kernelFor(rows * columns * generations, this.setup.rule);
    const memory = kernel.reserve(2 * length);
    kernel.setRule(this.setup.rule);
    memory.set(this.words);
    memory[length] = 0;
    memory[length + ALIVE_WORD] = -1;
    let present = 0;
    for (let done = 0; done < generations; done++) {
      kernel.stepRows(present + start, length - present + start, stride, columns, rows);
      present = length - present;
      fillHalo(layout.halo, memory, present);
    }
    return new GridWorld(
      this.setupAfter(generations),
      layout,
      memory.slice(present, present + length),
      edgeCost,
    );
  }

  private copy(): GridWorld {
    return new GridWorld(this.setup, this.layout, this.words.slice());
  }

  /**
   * Changes the words in place, so it must only be called on a world that has not been returned
   * yet.
   */
  private paint(runs: Runs, state: number): this {
    const { words } = this;
    const { margin } = this.setup.board;
    runs((x, y, length) => {
      let at = this.rowStart(y) + ((x + margin) >> 5);
      for (let start = (x + margin) & 31; start + length > 0; start -= 32) {
        paintRun(words, at++, start, length, state);
      }
    });
    words[ALIVE_WORD] = -1;
    fillHalo(this.layout.halo, words, 0);
    return this;
  }

  private rowStart(y: number): number {
    return this.layout.start + (y + this.setup.board.margin) * this.layout.stride;
  }
}
