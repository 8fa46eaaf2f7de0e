// Keeps a board alive. A few random places are looked at in each generation, and one where nothing
// is going on gets a pinch of soup. So life returns here and there, and never all at once.
import { hashInteger } from "../../core/bits.js";
import { forEachCell, intersection, squareAround, type Cell } from "../../core/rect.js";
import { pickLiveState } from "../../core/rules/states.js";
import type { BaseWorld } from "../../core/world/base-world.js";
import { forEachLiveCell } from "../coloring/cell-list.js";
import { geometryOf } from "../geometry.js";
import { scatter } from "../interaction/brushes.js";
import { mappingOf } from "../interaction/positions.js";
import { WARM_UP_GENERATIONS } from "./first-soup.js";

/** One place is looked at in a generation for every so many cells. */
const CELLS_PER_SAMPLE = 12_000;
/** On a small board, at least so many in a generation. */
const MIN_SAMPLES = 0.4;
const MAX_SAMPLES = 32;
/** A place is quiet if this far round it few cells change. A pulsar or a passing ship is quiet enough. */
const REACH = 10;
const MAX_CHANGES = 12;
/** Nearly all ash repeats after so many generations. */
const ASH_PERIOD = 6;
const SEED_RADIUS = 2.5;

/** The world with new cells in its quiet places, given the generations since the last call. It is the same for the same world. */
export function reseedQuietAreas(world: BaseWorld, generations: number): BaseWorld {
  const { width, height, setup } = world;
  let state = hashInteger(world.generation);
  const random = () => (hashInteger((state += 0x9e3779b9)) >>> 0) / 2 ** 32;

  const rate = Math.max((width * height) / CELLS_PER_SAMPLE, MIN_SAMPLES);
  const looks = Math.min(Math.floor(rate * generations + random()), MAX_SAMPLES);
  if (!looks) return world;
  const later = world.step(ASH_PERIOD);
  const mapping = mappingOf(geometryOf(setup.board, setup.rule.neighborhood));
  const seeds = Array.from({ length: looks }, (): Cell => [
    Math.floor(random() * width),
    Math.floor(random() * height),
  ])
    .filter((place) => changesAround(place, world, later) <= MAX_CHANGES)
    .flatMap((place) => scatter(mapping, place, SEED_RADIUS + setup.rule.range - 1, random));
  // Any color may be added, so that none dies out for good.
  return seeds.length
    ? world.set(seeds, pickLiveState(setup.rule, hashInteger(state) >>> 0))
    : world;
}

function changesAround(place: Cell, now: BaseWorld, later: BaseWorld): number {
  let changes = 0;
  forEachCell(
    intersection(squareAround(place, REACH + 2 * (now.setup.rule.range - 1)), now.extent),
    (column, row) => {
      if (now.read(column, row) !== later.read(column, row)) changes++;
    },
  );
  return changes;
}

/** The copies of a tile drift apart if this share of their cells dies in each of the first generations. */
const [DISTURBED_SHARE, DISTURBED_GENERATIONS] = [0.02, 8];

/** Returns a world that began as a repeated tile, less a few cells. Their deaths look like any others. */
export function breakRepetition(world: BaseWorld, generations: number): BaseWorld {
  if (world.generation - generations >= WARM_UP_GENERATIONS + DISTURBED_GENERATIONS) return world;
  const dying: Cell[] = [];
  forEachLiveCell(world, world.extent, (x, y) => {
    const chance = hashInteger(hashInteger(x + 2 ** 15 * y) + world.generation) >>> 0;
    if (chance < DISTURBED_SHARE * Math.min(generations, DISTURBED_GENERATIONS) * 2 ** 32)
      dying.push([x, y]);
  });
  return world.set(dying, 0);
}
