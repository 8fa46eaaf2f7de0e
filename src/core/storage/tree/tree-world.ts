import { checkListable, failOnCoordinates, MAX_INTEGER } from "../../checks.js";
import type { Runs } from "../../patterns/runs.js";
import { bottomOf, contains, rightOf, type Cell, type Rect } from "../../rect.js";
import { runToEnd, type Task } from "../../task.js";
import { BaseWorld } from "../../world/base-world.js";
import type { BlockVisitor, Measurements, Setup, WordVisitor } from "../../world/base-world.js";
import { MAX_TILES } from "../plane/mutable-tiles.js";
import { PlaneWorld } from "../plane/plane-world.js";
import { LEAF_LEVEL, LEAF_SIDE } from "./layout.js";
import { paint } from "./paint.js";
import { hashShape } from "./shape-hash.js";
import { advance } from "./stepper.js";
import { loadCells, loadTree, saveTree } from "./transfer.js";
import type { Tree } from "./tree.js";
import { Universe } from "./universe.js";
import { updateTree } from "./warm-pool.js";

/** Up to this population, a world is converted to tiles, which are quick to build and to step. */
const MAX_SMALL_POPULATION = 20_000;
/** A tree is worth keeping if its cells would take more than this many tiles for each of its nodes. Chaos takes 0.2. */
const MIN_COMPRESSION = 0.5;
/** Cells move to tiles in squares of this level, with a break after each. */
const PART_LEVEL = 8;
/** Stepping a node that the pool has not seen takes about as long as stepping this many words. */
const NODE_COST = 256;

/** A world on the infinite plane, as a quadtree in which equal squares are stored once. */
export class TreeWorld extends BaseWorld {
  constructor(
    setup: Setup,
    readonly tree: Tree,
  ) {
    super(setup);
  }

  get bytes() {
    return this.tree.bytes;
  }

  get cost() {
    return this.tree.nodeCount * NODE_COST;
  }

  read(x: number, y: number): number {
    return this.tree.cell(x, y);
  }

  withCells(runs: Runs): PlaneWorld {
    return PlaneWorld.from(this.setup, runs);
  }

  withSetup(setup: Setup): TreeWorld {
    return new TreeWorld(setup, this.tree);
  }

  /** All methods that list every cell call this one, so it checks the population limit. */
  override forEachWord(visit: WordVisitor, area?: Rect): void {
    if (!area) checkListable(this.population);
    super.forEachWord(visit, area);
  }

  override forEachBlock(side: number, visit: BlockVisitor, area = this.extent): void {
    const { tree } = this;
    if (side === 1) return super.forEachBlock(side, visit, area);
    if (side < LEAF_SIDE) {
      return tree.forEachNode(LEAF_LEVEL, area, (leaf, left, top) =>
        tree.countBlocks(leaf, side, (x, y, count) => {
          if (contains(area, left + x, top + y)) visit((left + x) / side, (top + y) / side, count);
        }),
      );
    }
    // The root lies across the axes, so it is never within one block.
    const level = Math.min(Math.round(Math.log2(side)), tree.level - 1);
    tree.forEachNode(level, area, (node, x, y) =>
      visit(Math.floor(x / side), Math.floor(y / side), tree.population(node)),
    );
  }

  /** The result is comparable only with the fingerprint of another tree. */
  override fingerprint(): number {
    return this.bounds ? hashShape(this.tree, this.bounds) : 0;
  }

  protected override measure(): Measurements {
    return { population: this.tree.population(), bounds: this.tree.bounds() };
  }

  protected scan(area: Rect, visit: WordVisitor): void {
    const { tree } = this;
    tree.forEachNode(LEAF_LEVEL + 1, area, (node, x, top) => {
      for (let half = 0; half < 2; half++) {
        const [west, east] = [tree.quarter(node, 2 * half), tree.quarter(node, 2 * half + 1)];
        for (let y = 0; y < LEAF_SIDE && (west || east); y++) {
          const bits = tree.row(west, y) | (tree.row(east, y) << LEAF_SIDE);
          if (bits) visit(x, top + half * LEAF_SIDE + y, bits);
        }
      }
    });
  }

  protected edit(cells: readonly Cell[], state: number): BaseWorld {
    const tree = updateTree(this.tree, this.setup, (universe) =>
      paint(universe, (visit) => cells.forEach(([x, y]) => visit(x, y, 1)), state),
    );
    return worldOfTree(this.setup, tree);
  }

  protected advance(generations: number): BaseWorld {
    const tree = updateTree(this.tree, this.setup, (universe) =>
      advance(universe, this.setup, generations),
    );
    return worldOfTree(this.setupAfter(generations), tree);
  }
}

/** Returns a world's tree, if it has one. `instanceof` would miss worlds from the package's other build, ESM or CommonJS. */
export const getTree = (world: BaseWorld) => (world as { tree?: Tree }).tree;

/** Returns a tree's cells in the storage that suits them. Tiles step far faster, unless the tree is much smaller. */
export const worldOfTree = (setup: Setup, tree: Tree) => runToEnd(storeBestSuited(setup, tree));

function* storeBestSuited(setup: Setup, tree: Tree): Task<BaseWorld> {
  const world = new TreeWorld(setup, tree);
  checkBounds(world.bounds);
  const suitsTiles =
    world.population <= MAX_SMALL_POPULATION ||
    tree.countSquares() <= Math.min(MIN_COMPRESSION * tree.nodeCount, MAX_TILES / 4);
  return suitsTiles ? yield* moveToTiles(setup, tree) : world;
}

export function moveToTiles(setup: Setup, tree: Tree): Task<BaseWorld> {
  const world = new TreeWorld(setup, tree);
  const parts: Runs[] = [];
  const level = Math.min(PART_LEVEL, tree.level - 1);
  tree.forEachNode(level, world.extent, (_, x, y) =>
    parts.push(world.runs({ x, y, width: 2 ** level, height: 2 ** level })),
  );
  return PlaneWorld.fromParts(setup, parts);
}

export function checkBounds(bounds: Rect | null): void {
  if (!bounds) return;
  const { x, y, width, height } = bounds;
  const furthest = Math.max(-x, -y, rightOf(bounds) - 1, bottomOf(bounds) - 1, width, height);
  if (furthest > MAX_INTEGER) failOnCoordinates();
}

/** Advances a plane in a new pool, whose memory is freed when the work finishes or is canceled. */
export function* jumpOnPlane(
  world: BaseWorld,
  generations: number,
  maxMemory?: number,
): Task<BaseWorld> {
  const { setup } = world;
  const universe = new Universe(maxMemory);
  const source = getTree(world);
  yield* source ? loadTree(universe, source) : loadCells(universe, world);
  yield* advance(universe, setup, generations);
  const tree = yield* saveTree(universe);
  return yield* storeBestSuited({ ...setup, generation: setup.generation + generations }, tree);
}
