import { countBits, hashInteger } from "../bits.js";
import type { Rect } from "../rect.js";
import { isBounded } from "../rules/board.js";
import { chargeForSlice, type Task } from "../task.js";
import type { BaseWorld } from "../world/base-world.js";
import { createSlicedStepper } from "./sliced-stepper.js";

/**
 * The generations between two checks for a repeat. Stepping them costs far more than a check, and
 * the number is a multiple of the common periods.
 */
const STRIDE = 480;
/** The number of cells that are read between two yields. */
const BAND_CELLS = 2 ** 19;

/**
 * Steps a world, and skips whole cycles once it repeats. The search runs in rounds of doubling
 * length. A round records the hashes of some consecutive generations, and then compares the hash
 * after each stride with them. A round that records a whole stride can find a cycle of any length.
 */
export function* jumpBySteps(world: BaseWorld, generations: number): Task<BaseWorld> {
  const goal = world.generation + generations;
  const stepInSlices = createSlicedStepper((generation) => 1 - (goal - generation) / generations);
  const stepTo = (generation: number, from = world) => stepInSlices(from, generation);

  for (let checks = 1; goal - world.generation > 2 * STRIDE; checks *= 2) {
    const first = world;
    const recorded = new Map<number, number>();
    for (let offset = 0; offset < Math.min(checks, STRIDE); offset++) {
      world = yield* stepTo(first.generation + offset);
      recorded.set(yield* hashOf(world), world.generation);
    }
    for (let check = 0; check < checks && goal - world.generation > STRIDE; check++) {
      world = yield* stepTo(world.generation + STRIDE);
      const earlier = recorded.get(yield* hashOf(world));
      if (earlier !== undefined && (yield* sameCells(world, yield* stepTo(earlier, first)))) {
        const rest = (goal - earlier) % (world.generation - earlier);
        world = world.withSetup({ ...world.setup, generation: goal - rest });
        return yield* stepTo(goal);
      }
    }
  }
  return yield* stepTo(goal);
}

/**
 * Splits a board, including its hidden cells, into bands of rows. An unbounded board is a single
 * band.
 */
function* bandsOf({ storedExtent: area, setup }: BaseWorld): Generator<Rect, void, void> {
  if (!isBounded(setup.board)) return yield area;
  const height = Math.ceil(BAND_CELLS / area.width);
  for (let top = 0; top < area.height; top += height) yield { ...area, y: area.y + top, height };
}

function* hashOf(world: BaseWorld): Task<number> {
  let sum = 0;
  for (const band of bandsOf(world)) {
    world.forEachWord(
      (x, y, bits) => (sum ^= hashInteger(hashInteger((y << 16) + x) + bits)),
      band,
    );
    yield chargeForSlice();
  }
  return sum;
}

function* sameCells(one: BaseWorld, other: BaseWorld): Task<boolean> {
  for (const band of bandsOf(one)) {
    let [unmatched, differs] = [0, false];
    other.forEachWord((_x, _y, bits) => (unmatched += countBits(bits)), band);
    one.runs(band)((x, y, length, state = 1) => {
      for (unmatched -= length; length--;) differs ||= other.read(x + length, y) !== state;
    });
    if (unmatched || differs) return false;
    yield chargeForSlice();
  }
  return true;
}
