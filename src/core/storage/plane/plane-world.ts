import { countBits } from "../../bits.js";
import { createScratch } from "../../kernel/kernel.js";
import { costOfWord } from "../../kernel/step-column.js";
import { AWAKE_COUNT, PAGE_WORDS, TILE_WORDS } from "../../kernel/tile-layout.js";
import { slotOfRow } from "../../kernel/tile-rows.js";
import { tileStepperIn } from "../../kernel/typescript-tiles.js";
import { runsOfCells, type Runs } from "../../patterns/runs.js";
import { bottomOf, rectBetween, rightOf, type Cell, type Rect } from "../../rect.js";
import { chargeForSlice, runToEnd, type Task } from "../../task.js";
import { BaseWorld } from "../../world/base-world.js";
import type { BlockVisitor, Measurements, Setup, WordVisitor } from "../../world/base-world.js";
import { measureColumns } from "../measure.js";
import { MutableTiles, noTiles, type Tiles } from "./mutable-tiles.js";

const openForEdit = (tiles: Readonly<Tiles>) => new MutableTiles(createScratch(), tiles);

/** A world on the infinite plane. Only the tiles near live cells are stored. */
export class PlaneWorld extends BaseWorld {
  private constructor(
    setup: Setup,
    private readonly tiles: Readonly<Tiles>,
  ) {
    super(setup);
  }

  static from(setup: Setup, runs: Runs): PlaneWorld {
    return runToEnd(PlaneWorld.fromParts(setup, [runs]));
  }

  /** Creates a world from several sets of runs, and yields after each set. */
  static *fromParts(setup: Setup, parts: Iterable<Runs>): Task<PlaneWorld> {
    const tiles = openForEdit(noTiles());
    for (const runs of parts) {
      tiles.paint(runs, 1);
      yield chargeForSlice();
    }
    return new PlaneWorld(setup, tiles.wakeAll().publish());
  }

  get bytes() {
    // The index adds about 40 bytes to each tile.
    return this.tiles.index.size * (TILE_WORDS * 4 + 40);
  }

  get cost() {
    // Reading a tile's neighbors costs as much as stepping the tile under Conway's rule.
    return this.tiles.words[AWAKE_COUNT]! * PAGE_WORDS * (costOfWord(this.setup.rule) + 1);
  }

  read(x: number, y: number): number {
    const { words, index, page } = this.tiles;
    const tile = index.find(Math.floor(x / 32), Math.floor(y / 32));
    return (words[tile * TILE_WORDS + page + slotOfRow(y & 31)]! >>> x) & 1;
  }

  withCells(runs: Runs): PlaneWorld {
    return PlaneWorld.from(this.setup, runs);
  }

  withSetup(setup: Setup): PlaneWorld {
    // A tile that is stable under one rule may change under another, so all must wake.
    const sameRule = setup.rule.text === this.rule;
    return new PlaneWorld(
      setup,
      sameRule ? this.tiles : openForEdit(this.tiles).wakeAll().publish(),
    );
  }

  protected scan(area: Rect, visit: WordVisitor): void {
    const { words, page } = this.tiles;
    this.forEachTile(area, (tile, x, y) => {
      for (let row = 0; row < 32; row++) {
        const bits = words[tile + page + slotOfRow(row)]!;
        if (bits) visit(x, y + row, bits);
      }
    });
  }

  override forEachBlock(side: number, visit: BlockVisitor, area = this.extent): void {
    if (side < 32) return super.forEachBlock(side, visit, area);
    const { words, page } = this.tiles;
    this.forEachTile(area, (tile, x, y) => {
      let count = 0;
      for (let at = tile + page; at < tile + page + PAGE_WORDS; at++)
        count += countBits(words[at]!);
      if (count) visit(Math.floor(x / side), Math.floor(y / side), count);
    });
  }

  private forEachTile(area: Rect, visit: (tile: number, x: number, y: number) => void): void {
    const { index } = this.tiles;
    const inTiles = rectBetween(area.x / 32, area.y / 32, rightOf(area) / 32, bottomOf(area) / 32);
    index.forEachIn(inTiles, (tile) =>
      visit(tile * TILE_WORDS, index.columns[tile]! * 32, index.rows[tile]! * 32),
    );
  }

  protected measure(): Measurements {
    const { words, index, page } = this.tiles;
    // Each of the four lanes of a page holds eight rows in order.
    return measureColumns(words, 4, (visit) => {
      for (let tile = 1; tile < index.size; tile++) {
        for (let lane = 0; lane < 4; lane++) {
          const start = tile * TILE_WORDS + page + lane;
          visit(start, 8, index.columns[tile]! * 32, index.rows[tile]! * 32 + lane * 8, -1);
        }
      }
    });
  }

  protected edit(cells: readonly Cell[], state: number): PlaneWorld {
    return new PlaneWorld(
      this.setup,
      openForEdit(this.tiles).paint(runsOfCells(cells), state).wakeAll().publish(),
    );
  }

  protected advance(generations: number): PlaneWorld {
    const kernel = this.setup.kernelFor(this.cost * generations, this.setup.rule);
    kernel.setRule(this.setup.rule);
    const stepTiles = kernel.stepTiles ?? tileStepperIn(kernel, this.setup.rule);
    const tiles = new MutableTiles(kernel, this.tiles).step(stepTiles, generations).publish();
    return new PlaneWorld(this.setupAfter(generations), tiles);
  }
}
