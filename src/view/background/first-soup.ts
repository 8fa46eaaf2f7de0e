// Creates the soup that a background starts with. A soup is a field of random cells.
import type { Engine } from "../../core/create/engine.js";
import { chooseSoupDensity } from "../../core/create/soup-density.js";
import { colorSoup } from "../../core/patterns/color-soup.js";
import { decodeRuns } from "../../core/patterns/encoding.js";
import { measureRuns } from "../../core/patterns/runs.js";
import { soup, type SoupOptions } from "../../core/patterns/soup.js";
import { areaOf, forEachCell, wrap, type Size } from "../../core/rect.js";
import { BaseWorld, type Setup } from "../../core/world/base-world.js";
import { firstColumn } from "../geometry.js";
import { getGeometry, storeOnTorus } from "./board.js";

export type Seed = Required<SoupOptions>["seed"];

/** A world, and the earlier world from which its cell ages are counted. */
export interface Soup {
  readonly origin: BaseWorld;
  readonly world: BaseWorld;
}

const DENSITY = 0.2;
/** A soup is stepped this many generations before it is shown, so that it looks less noisy. */
export const WARM_UP_GENERATIONS = 24;

export function createSoup(engine: Engine, setup: Setup, size: Size, seed?: Seed): Soup {
  const density = chooseSoupDensity(engine, setup.rule) ?? DENSITY;
  const { encoded } = colorSoup(soup({ ...size, density, seed }), setup.rule);
  const origin = storeOnTorus(engine, { ...setup, generation: 0 }, size, decodeRuns(encoded));
  return { origin, world: origin.step(WARM_UP_GENERATIONS) };
}

/** The tile sides to try, in cells. They are even, because rows of hexagons repeat in pairs. */
const TILE_SIDES = [64, 48, 36, 24];
/** The maximum number of cells that a tile draws. It keeps the server's HTML under 8 kB. */
const MAX_TILE_CELLS = 750;

/**
 * The tile is cached, because the first picture, the game and each enlargement of the box all need
 * it.
 */
let lastTile: { engine: Engine; rule: string; seed: Seed; tile: Soup } | undefined;

/**
 * Returns the square tile that a seeded background repeats. A tile is used because the server does
 * not know the size of the box.
 */
export function createTile(engine: Engine, setup: Setup, seed: Seed): Soup {
  const rule = setup.rule.text;
  if (lastTile?.engine !== engine || lastTile.rule !== rule || lastTile.seed !== seed)
    lastTile = { engine, rule, seed, tile: findTile(engine, setup, seed) };
  return lastTile.tile;
}

function findTile(engine: Engine, setup: Setup, seed: Seed): Soup {
  let tile: Soup;
  for (const wanted of TILE_SIDES) {
    const side = Math.max(wanted, 2 * setup.rule.range);
    tile = createSoup(engine, setup, { width: side, height: side }, seed);
    if (measureRuns(tile.world.runs()).cells <= MAX_TILE_CELLS) break;
  }
  return tile!;
}

/** Returns a board that is filled with copies of a tile, starting at the top left. */
export function repeatTile(engine: Engine, { origin, world }: Soup, size: Size): Soup {
  const [from, to] = [getGeometry(world, world.setup), getGeometry(size, world.setup)];
  const repeat = (tile: BaseWorld) =>
    storeOnTorus(engine, tile.setup, size, (visit) =>
      forEachCell(areaOf(size), (column, y) => {
        const row = y % tile.height;
        const state = tile.read(wrap(column + firstColumn(from, row), tile.width), row);
        if (state) visit(wrap(column + firstColumn(to, y), size.width), y, 1, state);
      }),
    );
  return { origin: repeat(origin), world: repeat(world) };
}
