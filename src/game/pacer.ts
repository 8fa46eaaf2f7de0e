import { fail } from "../core/errors.js";
import { asBaseWorld } from "../core/world/base-world.js";
import { stepFrame, type FrameLimits, type StepFrame } from "../core/world/step-frame.js";
import type { World } from "../core/world/world.js";
import { FRAME_MS, HOLD_SECONDS, MAX_DELAY_SECONDS, type Tick } from "./clock.js";
import { sameContent } from "./same-content.js";

/** The speed that `Infinity` means. It keeps a still board's generation far from 2^53. */
const MAX_SPEED = 1e7;

/** A generation that takes more milliseconds than this leaves too little of a 50 ms task for drawing. */
const MAX_STEP_MS = 16;
/** Playback halts after this many slow frames in a row. */
const MAX_SLOW_FRAMES = 4;
/** A world with a lower `frameCost` takes under a millisecond, so it is not the cause of slow frames. */
const MIN_COST = 100_000;

/** Faster games ask for every animation frame, because timers would not keep in step with the display. */
const MAX_SLEEPING_SPEED = 25;

/** How often a still life catches up with its generations, if nothing on screen shows them. */
const IDLE_SECONDS = 1;

interface PaceOptions extends Pick<FrameLimits, "onGeneration"> {
  readonly speed: number;
  /** The generation after which the game loops. */
  readonly last?: number;
  /** The world with which the loop starts again. */
  readonly start: World;
  /** Whether to continue when single generations block the page. If false, `advance` then throws. */
  readonly mayBlock: boolean;
  /** Whether generations fall on the same ticks as those of other games. If false, time counts from this game's start. */
  readonly isSynchronized: boolean;
  /** Whether a still life may be stepped late. */
  readonly mayIdle: boolean;
  /** Does the work of one frame. Defaults to plain stepping. */
  readonly step?: StepFrame;
}

/** Whether a world's next generation has the cells of another, in the same places. */
function leadsInto(world: World, other: World): boolean {
  const next = world.step();
  return (
    next.population === other.population &&
    sameContent(next.bounds, other.bounds) &&
    asBaseWorld(next).fingerprint() === asBaseWorld(other).fingerprint()
  );
}

/** Turns the ticks of a clock into generations. */
export function createPacer() {
  /** The generations that are due, and the speed at which they accumulate. `due` is negative while a loop holds its last picture. */
  let [due, speed] = [0, NaN];
  let slowFrames = 0;
  /** The still life on which the game is idling. */
  let idleWorld: World | undefined;

  function accumulate({ seconds, totalSeconds }: Tick, options: PaceOptions) {
    const previous = speed;
    speed = Math.min(options.speed, MAX_SPEED);
    if (Number.isNaN(previous)) {
      const phase = options.isSynchronized ? (speed * totalSeconds) % 1 : 0;
      // Starting a little ahead shows a generation in the frame before it is due, not the one after.
      due = phase + Math.min(speed * seconds, 0.5) + speed * seconds;
    } else {
      // A new speed wakes the clock, so it has applied for one frame at most.
      due += previous * seconds + (speed - previous) * Math.min(seconds, FRAME_MS / 1000);
    }
    due = Math.min(due, speed * Math.max(MAX_DELAY_SECONDS, idleWorld ? seconds : 0) + 1);
  }

  /**
   * Steps a world by the generations that are due. Generations that do not fit into the time budget
   * are dropped. Returns undefined when it is time to loop.
   */
  function advance(world: World, tick: Tick, options: PaceOptions): World | undefined {
    const { last = Infinity, mayBlock, onGeneration, step = stepFrame } = options;
    // A world that has replaced a still life does not owe the generations of the idle time.
    if (idleWorld && idleWorld !== world) [idleWorld, tick] = [undefined, { ...tick, seconds: 0 }];
    // The pause at the end of a loop ends at an edit or a reset, and does not lengthen when the speed is lowered.
    due = Math.max(due, world.generation < last ? 0 : -HOLD_SECONDS * options.speed);
    accumulate(tick, options);

    if (slowFrames >= MAX_SLOW_FRAMES && asBaseWorld(world).frameCost > MIN_COST) {
      fail(
        "too-large",
        "Paused: this world is too large to play without slowing the page. Play again to go on anyway.",
      );
    }

    if (due >= 1 && world.generation >= last) return void due--;

    const maxGenerations = Math.min(Math.floor(due), last - world.generation);
    if (maxGenerations < 1) return world;
    const first = world;
    const began = performance.now();
    world = step(asBaseWorld(world), { maxGenerations, budgetMs: tick.budgetMs, onGeneration });
    if (world === first) return world;
    due -= world.generation - first.generation;
    const isSlow =
      world.generation === first.generation + 1 && performance.now() - began > MAX_STEP_MS;
    slowFrames = isSlow && !mayBlock ? slowFrames + 1 : 0;
    const mayIdle = options.mayIdle && last === Infinity && !onGeneration;
    idleWorld =
      mayIdle && world.population === first.population && leadsInto(world, world)
        ? world
        : undefined;
    if (world.generation >= last && !leadsInto(world, options.start))
      due = (due % 1) - Math.floor(HOLD_SECONDS * speed);
    return world;
  }

  const getSecondsToSleep = () =>
    idleWorld
      ? IDLE_SECONDS
      : speed > MAX_SLEEPING_SPEED || due >= 1
        ? 0
        : Math.min(1 - due, 1) / speed;

  return { advance, getSecondsToSleep };
}
