// Keeps a background active. Each generation samples a few random places, and adds random cells to
// those that are inactive. Activity therefore returns gradually, and never everywhere at once.
import { hashInteger } from "../../core/bits.js";
import { forEachCell, intersection, squareAround, type Cell } from "../../core/rect.js";
import { pickLiveState } from "../../core/rules/states.js";
import type { BaseWorld } from "../../core/world/base-world.js";
import { forEachLiveCell } from "../coloring/cell-list.js";
import { geometryOf } from "../geometry.js";
import { scatter } from "../interaction/brushes.js";
import { mappingOf } from "../interaction/positions.js";
import { WARM_UP_GENERATIONS } from "./first-soup.js";

/** Each generation samples one place for this many cells of the board. */
const CELLS_PER_SAMPLE = 12_000;
/** The minimum average number of samples per generation, which applies on small boards. */
const MIN_SAMPLES = 0.4;
const MAX_SAMPLES = 32;
/**
 * A place is inactive if at most `MAX_CHANGES` cells change within `REACH` cells of it. A pulsar or
 * a passing spaceship counts as inactive.
 */
const REACH = 10;
const MAX_CHANGES = 12;
/**
 * Nearly all objects that a random pattern leaves behind ("ash") repeat after this many
 * generations.
 */
const ASH_PERIOD = 6;
const SEED_RADIUS = 2.5;

/**
 * Returns the world with new cells in inactive places. `generations` is the number since the last
 * call. The result is deterministic.
 */
export function reseedQuietAreas(world: BaseWorld, generations: number): BaseWorld {
  const { width, height, setup } = world;
  let state = hashInteger(world.generation);
  const random = () => (hashInteger((state += 0x9e3779b9)) >>> 0) / 2 ** 32;

  const rate = Math.max((width * height) / CELLS_PER_SAMPLE, MIN_SAMPLES);
  const samples = Math.min(Math.floor(rate * generations + random()), MAX_SAMPLES);
  if (!samples) return world;
  const later = world.step(ASH_PERIOD);
  const mapping = mappingOf(geometryOf(setup.board, setup.rule.neighborhood));
  const seeds = Array.from({ length: samples }, (): Cell => [
    Math.floor(random() * width),
    Math.floor(random() * height),
  ])
    .filter((place) => changesAround(place, world, later) <= MAX_CHANGES)
    .flatMap((place) => scatter(mapping, place, SEED_RADIUS + setup.rule.range - 1, random));
  // New cells can have any of the rule's colors, so that no color dies out permanently.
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

/**
 * To make the copies of a tile diverge, this fraction of cells is removed in each of the first few
 * generations.
 */
const [DISTURBED_SHARE, DISTURBED_GENERATIONS] = [0.02, 8];

/**
 * Removes a few random cells from a world that started as a repeated tile. Viewers see these as
 * normal deaths.
 */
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
