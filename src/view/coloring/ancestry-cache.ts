import { attempt } from "../../core/attempt.js";
import { createWorldWith } from "../../core/create/create-world-with.js";
import type { Engine } from "../../core/create/engine.js";
import { PLAIN_ENGINE } from "../../core/create/plain-engine.js";
import type { WorldOptions } from "../../core/create/world-options.js";
import { asBaseWorld, type BaseWorld } from "../../core/world/base-world.js";
import type { World } from "../../core/world/world.js";
import { Ancestry } from "./ancestry.js";
import { isColorable } from "./cell-values.js";

/** What a chronicle needs to know of a game. */
export interface Run {
  /** The first world since the last load or edit. */
  readonly origin: World;
  /** A new object after each load. */
  readonly loaded: {
    readonly options: WorldOptions & { startAt?: number };
    readonly continues?: true;
  } | null;
  readonly running: boolean;
  /** The engine that loaded it, unless the plain one did. */
  readonly engine?: Engine;
}

/** The work for a frame of play, about 10 ms, and for any other move. It is counted, so server and client agree. */
const FRAME_WORK = 1e6;
const MOVE_WORK = 3e7;
const WORK_PER_CELL = 20;
/** A leap stops this far short if it can, so that the ages which the ramp tells apart are still exact. */
const EXACT_GENERATIONS = 33;

const MAX_CACHED = 32;
const MAX_BYTES = 16 * 2 ** 20;

/** Follows a game through the generations that it does not show, so that colours depend on the run alone. */
export class Chronicle {
  #run?: Pick<Run, "origin" | "loaded">;
  #latest?: Ancestry;
  /** Earlier ones, from the run's origin on, to go back to. They lie at least `#spacing` generations apart. */
  #kept: Ancestry[] = [];
  #spacing = 1;

  /** The world must be one that `isColorable`. */
  ancestryOf(world: BaseWorld, run: Run): Ancestry {
    const { origin, loaded } = run;
    const isNewRun = origin !== this.#run?.origin;
    if (isNewRun) {
      this.#latest = isColorable(asBaseWorld(origin))
        ? this.#atOrigin(run)
        : Ancestry.startingAt(world);
      this.#run = { origin, loaded };
      this.#kept = [this.#latest];
      this.#spacing = 1;
    }
    const from = [this.#latest!, ...[...this.#kept].reverse()].find(
      (each) => each.world.generation <= world.generation,
    );
    const work = run.running && !isNewRun ? FRAME_WORK : MOVE_WORK;
    return (this.#latest = from
      ? trace(from, world, work, (each) => this.#keep(each))
      : Ancestry.startingAt(world));
  }

  #atOrigin(run: Run): Ancestry {
    const origin = asBaseWorld(run.origin);
    // An edit in the middle of a game leaves the other cells their past.
    const { generation = 0, setup } = this.#latest?.world ?? {};
    const isSameGame =
      run.loaded?.continues ??
      (run.loaded === this.#run?.loaded && setup?.board === origin.setup.board);
    const goesOn = setup && isSameGame && origin.generation > 0 && generation <= origin.generation;
    const from = goesOn ? this.#latest! : Ancestry.startingAt(beforeStartAt(origin, run) ?? origin);
    return trace(from, origin, MOVE_WORK);
  }

  #keep(ancestry: Ancestry): void {
    if (ancestry.world.generation < this.#kept.at(-1)!.world.generation + this.#spacing) return;
    const count = this.#kept.push(ancestry);
    if (count > MAX_CACHED || count * ancestry.bytes > MAX_BYTES) {
      this.#kept = this.#kept.filter((_, index) => index % 2 === 0);
      this.#spacing *= 2;
    }
  }
}

/** The world from which `startAt` ran ahead to the origin, if it did. */
function beforeStartAt(origin: BaseWorld, { loaded, engine = PLAIN_ENGINE }: Run) {
  if (!loaded?.options.startAt) return;
  const first = attempt(() => createWorldWith(engine, loaded.options)).value;
  if (!first) return;
  const leadsThere =
    first.generation + loaded.options.startAt === origin.generation &&
    (["rule", "edges", "width", "height"] as const).every((key) => first[key] === origin[key]);
  return leadsThere && isColorable(first) ? first : undefined;
}

/** Goes to a world one generation at a time, but leaps over those that would be too much work. */
function trace(
  from: Ancestry,
  to: BaseWorld,
  mostWork: number,
  onEach?: (ancestry: Ancestry) => void,
): Ancestry {
  let [ancestry, workLeft] = [from, mostWork];
  while (ancestry.world !== to) {
    const { world } = ancestry;
    const left = to.generation - world.generation;
    const work = world.frameCost + WORK_PER_CELL * world.population;
    const stride =
      left * work <= workLeft
        ? 1
        : Math.max(1, left - Math.min(EXACT_GENERATIONS, Math.floor(workLeft / work / 2)));
    workLeft -= work + stride * Math.max(world.cost, to.cost);
    const next = stride < left && workLeft > 0 ? world.step(stride) : to;
    ancestry = ancestry.passTo(isColorable(next) ? next : to);
    onEach?.(ancestry);
  }
  return ancestry;
}
