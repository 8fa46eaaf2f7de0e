import { costOfWord } from "../../kernel/step-column.js";
import { AWAKE_COUNT, PAGE_WORDS, TILE_WORDS } from "../../kernel/tile-layout.js";
import { slotOfRow } from "../../kernel/tile-rows.js";
import { runsOfCells, type Runs } from "../../patterns/runs.js";
import { bottomOf, rightOf, type Cell, type Rect } from "../../rect.js";
import { BaseWorld } from "../../world/base-world.js";
import type { Measurements, Setup, WordVisitor } from "../../world/base-world.js";
import { measureColumns } from "../measure.js";
import { MutableTiles, noTiles, type Tiles } from "./mutable-tiles.js";

const openForEdit = (setup: Setup, tiles: Readonly<Tiles>) =>
  new MutableTiles(setup.kernelFor(0), tiles);

/** A world on the endless plane: only the tiles that have something in them exist. */
export class PlaneWorld extends BaseWorld {
  private constructor(
    setup: Setup,
    private readonly tiles: Readonly<Tiles>,
  ) {
    super(setup);
  }

  static from(setup: Setup, runs: Runs): PlaneWorld {
    return new PlaneWorld(setup, openForEdit(setup, noTiles()).paint(runs, 1).publish());
  }

  /** Some cells alone on the plane at generation 0, under a setup's rule. */
  static alone(setup: Setup, runs: Runs): PlaneWorld {
    const board = {
      edges: "infinite",
      width: 1,
      height: 1,
      margin: 0,
      shift: 0,
      sideways: false,
    } as const;
    return PlaneWorld.from({ ...setup, board, generation: 0 }, runs);
  }

  get bytes() {
    // The index adds about 40 bytes to each tile.
    return this.tiles.index.size * (TILE_WORDS * 4 + 40);
  }

  get cost() {
    // Gathering a tile from its neighbours takes as long again as stepping it under Conway's rule.
    return this.tiles.words[AWAKE_COUNT]! * PAGE_WORDS * (costOfWord(this.setup.rule) + 1);
  }

  read(x: number, y: number): number {
    const { words, index, page } = this.tiles;
    const tile = index.find(Math.floor(x / 32), Math.floor(y / 32));
    return (words[tile * TILE_WORDS + page + slotOfRow(y & 31)]! >>> x) & 1;
  }

  withSetup(setup: Setup): PlaneWorld {
    // A tile that is stable under one rule may change under another, so all must wake.
    const sameRule = setup.rule.text === this.rule;
    return new PlaneWorld(
      setup,
      sameRule ? this.tiles : openForEdit(setup, this.tiles).wakeAll().publish(),
    );
  }

  protected scan(area: Rect, visit: WordVisitor): void {
    const { words, index, page } = this.tiles;
    const [right, bottom] = [rightOf(area), bottomOf(area)];
    for (let tile = 1; tile < index.size; tile++) {
      const [x, y] = [index.columns[tile]! * 32, index.rows[tile]! * 32];
      if (x >= right || y >= bottom || x + 32 <= area.x || y + 32 <= area.y) continue;
      for (let row = 0; row < 32; row++) {
        const bits = words[tile * TILE_WORDS + page + slotOfRow(row)]!;
        if (bits) visit(x, y + row, bits);
      }
    }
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
      openForEdit(this.setup, this.tiles).paint(runsOfCells(cells), state).publish(),
    );
  }

  protected advance(generations: number): PlaneWorld {
    const kernel = this.setup.kernelFor(this.cost * generations);
    kernel.setRule(this.setup.rule);
    const tiles = new MutableTiles(kernel, this.tiles).step(generations).publish();
    return new PlaneWorld(this.setupAfter(generations), tiles);
  }
}
