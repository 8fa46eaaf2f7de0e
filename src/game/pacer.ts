import { fail } from "../core/errors.js";
import { asBaseWorld } from "../core/world/base-world.js";
import type { World } from "../core/world/world.js";
import { MAX_FRAME_SECONDS, TYPICAL_FRAME_SECONDS } from "./clock.js";

/** The speed that `Infinity` means. It keeps a still board's generation far from 2^53. */
const MAX_SPEED = 1e7;

/** A generation that takes more milliseconds than this leaves too little of a 50 ms task for drawing. */
const MAX_STEP_MS = 16;
/** So many slow frames in a row are the world's doing, if it is large enough to take a millisecond. */
const SLOW_FRAMES = 4;
const MIN_COST = 100_000;

interface PaceOptions {
  readonly speed: number;
  /** The generation after which the game loops. */
  readonly last?: number;
  /** Whether to go on although single generations block the page. Otherwise that throws. */
  readonly mayBlock: boolean;
}

/**
 * Returns a function that steps a world by the generations that are due after some seconds.
 * Generations that do not fit into the time budget are dropped. The function returns undefined when
 * it is time to loop.
 */
export function createPacer() {
  let due: number | undefined;
  let slowFrames = 0;

  return (
    world: World,
    { speed: wanted, last = Infinity, mayBlock }: PaceOptions,
    seconds: number,
    budgetMs: number,
  ): World | undefined => {
    const speed = Math.min(wanted, MAX_SPEED);
    // Starting a little ahead shows a generation in the frame before it is due, not the one after.
    due ??= Math.min(speed * TYPICAL_FRAME_SECONDS, 0.5);
    due = Math.min(due + speed * seconds, speed * MAX_FRAME_SECONDS + 1);

    if (slowFrames >= SLOW_FRAMES && asBaseWorld(world).frameCost > MIN_COST) {
      fail(
        "too-large",
        "Paused: this world is too large to play without slowing the page. Play again to go on anyway.",
      );
    }

    if (due >= 1 && world.generation >= last) return void due--;

    const first = world;
    const began = performance.now();
    for (let [done, batch] = [0, 1]; due >= 1 && batch >= 1 && world.generation < last;) {
      batch = Math.floor(Math.min(batch, due, last - world.generation));
      world = world.step(batch);
      due -= batch;
      done += batch;
      // Timers are coarse, so a batch grows by steps even when the last seemed to take no time.
      const spent = performance.now() - began;
      batch = Math.min(4 * done, (done * (budgetMs - spent)) / spent);
    }
    if (world === first) return world;
    // Every render reads the population, so counting it is part of a step's time.
    void world.population;
    const isSlow =
      world.generation === first.generation + 1 && performance.now() - began > MAX_STEP_MS;
    slowFrames = isSlow && !mayBlock ? slowFrames + 1 : 0;
    return world;
  };
}
