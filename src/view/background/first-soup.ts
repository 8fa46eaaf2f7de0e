// The random cells that a background starts with.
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

/** A world, and the earlier world from which the ages of its cells count. */
export interface Soup {
  readonly origin: BaseWorld;
  readonly world: BaseWorld;
}

const DENSITY = 0.2;
/** A soup has calmed down after this many generations. */
export const WARM_UP_GENERATIONS = 24;

export function createSoup(engine: Engine, setup: Setup, size: Size, seed?: Seed): Soup {
  const density = chooseSoupDensity(engine, setup.rule) ?? DENSITY;
  const { encoded } = colorSoup(soup({ ...size, density, seed }), setup.rule);
  const origin = storeOnTorus(engine, { ...setup, generation: 0 }, size, decodeRuns(encoded));
  return { origin, world: origin.step(WARM_UP_GENERATIONS) };
}

/** The sides that a tile may have. They are even, as rows of hexagons need. */
const TILE_SIDES = [64, 48, 36, 24];
/** The most cells that a tile may show, which keeps the server's HTML under 8 kB. */
const MAX_TILE_CELLS = 750;

/** The first picture and the game both need the tile, and the game needs it again whenever its box grows. */
let lastTile: { engine: Engine; rule: string; seed: Seed; tile: Soup } | undefined;

/** Returns the square soup that a seeded background repeats, because a server does not know its box. */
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

/** Returns a board that looks like a tile repeated from its top left. */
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
