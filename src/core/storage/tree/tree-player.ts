// Plays a plane with HashLife, one leap at a time. A leap may take several animation frames.
import type { Task } from "../../task.js";
import type { BaseWorld } from "../../world/base-world.js";
import type { FrameLimits } from "../../world/step-frame.js";
import { MAX_TILES } from "../plane/mutable-tiles.js";
import { leap } from "./stepper.js";
import { loadCells } from "./transfer.js";
import { checkBounds, getTree, moveToTiles, TreeWorld } from "./tree-world.js";
import { WarmPool } from "./warm-pool.js";

/**
 * Does the work of one frame. The result has `lostMs` when the player has ended. Its world is then the
 * given one on tiles, and `lostMs` is the time that was wasted if HashLife turned out to be slower.
 */
export type TreePlayer = (
  world: BaseWorld,
  limits: FrameLimits,
) => { world: BaseWorld; lostMs?: number };

/** The time that one tile takes for a generation, where no measurement exists. */
const DEFAULT_TILE_MS = 1e-4;
/** Tiles take over again if they would need less than this for a frame. */
const CHEAP_FRAME_MS = 0.5;
/** Tiles take over again when HashLife has taken this much longer than they would have. */
const MAX_DEBT_MS = 150;
/** The most saved time that counts against later delays, such as a garbage collection of the pool. */
const MAX_CREDIT_MS = 2000;
/** Leaps double while they are quicker than this, plus the time that it takes to save the tree. */
const QUICK_LEAP_MS = 24;
const SAVE_MS_PER_NODE = 5e-4;

/** Leaps are powers of two, because the pool can reuse a result only for a leap of the same length. */
const roundDownToPowerOfTwo = (value: number) => 2 ** Math.floor(Math.log2(Math.max(1, value)));

interface Job {
  readonly kind: "load" | "leap" | "leave";
  readonly work: Task<BaseWorld>;
  readonly generations: number;
  spentMs: number;
}

/** @param msPerGeneration What a generation of `start` took on tiles, if it is on tiles. */
export function createTreePlayer(start: BaseWorld, msPerGeneration: number): TreePlayer {
  const pool = WarmPool.for(getTree(start));
  /** The world that the game has, and the same cells as a tree once they are loaded. */
  let [shown, current] = [start, start];
  let job: Job | undefined;
  let tileMs = DEFAULT_TILE_MS;
  let maxLeap = getTree(start) ? 1 : roundDownToPowerOfTwo(8 / Math.max(msPerGeneration, 1e-3));
  let [debtMs, loadMs] = [0, 0];

  const countTiles = () => getTree(current)!.countSquares();

  function* load({ setup }: BaseWorld): Task<BaseWorld> {
    const tree = yield* pool.update(undefined, setup, (universe) => loadCells(universe, current));
    tileMs = msPerGeneration / Math.max(1, tree.countSquares());
    return new TreeWorld(setup, tree);
  }

  function* leapAhead(from: BaseWorld, generations: number): Task<BaseWorld> {
    const { setup } = from;
    const tree = yield* pool.update(getTree(from), setup, (universe) =>
      leap(universe, setup, generations),
    );
    const world = new TreeWorld({ ...setup, generation: setup.generation + generations }, tree);
    checkBounds(world.bounds);
    return world;
  }

  function chooseJob({ maxGenerations, onGeneration }: FrameLimits): Job {
    const tree = getTree(current);
    if (!tree) return { kind: "load", work: load(current), generations: 0, spentMs: 0 };
    const prefersTiles =
      debtMs > MAX_DEBT_MS || countTiles() * tileMs * maxGenerations < CHEAP_FRAME_MS;
    if (job?.kind !== "leave" && prefersTiles && countTiles() <= MAX_TILES / 2)
      return { kind: "leave", work: moveToTiles(current.setup, tree), generations: 0, spentMs: 0 };
    // A leap that is no longer due is dropped, as when the user has lowered the speed.
    if (job && job.generations <= maxGenerations) return job;
    const generations = onGeneration ? 1 : Math.min(maxLeap, roundDownToPowerOfTwo(maxGenerations));
    return { kind: "leap", work: leapAhead(current, generations), generations, spentMs: 0 };
  }

  function recordLeap({ generations, spentMs }: Job) {
    debtMs = Math.max(debtMs - generations * countTiles() * tileMs, -MAX_CREDIT_MS);
    const quickMs = QUICK_LEAP_MS + getTree(current)!.nodeCount * SAVE_MS_PER_NODE;
    if (spentMs < quickMs) maxLeap = Math.max(maxLeap, 2 * generations);
    else if (spentMs > 4 * quickMs) maxLeap = Math.max(1, generations / 2);
  }

  const playOneLeap: TreePlayer = (world, limits) => {
    if (world !== shown) {
      // An edit, a load or a jump has replaced the world.
      if (!getTree(world)) return { world, lostMs: 0 };
      [shown, current, job] = [world, world, undefined];
    }
    if (job?.kind !== "load") job = chooseJob(limits);

    const began = performance.now();
    let step;
    do step = job.work.next();
    while (!step.done && performance.now() - began < limits.budgetMs);
    const spentMs = performance.now() - began;
    job.spentMs += spentMs;
    if (job.kind === "leap") debtMs += spentMs;
    else loadMs += spentMs;
    if (!step.done) return { world };

    const finished = job;
    [current, job] = [step.value, undefined];
    if (finished.kind === "load") return { world };
    if (finished.kind === "leave")
      return { world: current, lostMs: debtMs > MAX_DEBT_MS ? debtMs + loadMs : 0 };
    recordLeap(finished);
    return { world: (shown = current) };
  };

  return (world, limits) => {
    if (!limits.onGeneration) return playOneLeap(world, limits);
    // Leaps of a single generation follow each other until the frame's time is used up.
    const deadline = performance.now() + limits.budgetMs;
    const last = world.generation + limits.maxGenerations;
    for (;;) {
      const turn = playOneLeap(world, { ...limits, budgetMs: deadline - performance.now() });
      if (turn.world === world || turn.lostMs !== undefined) return turn;
      world = turn.world;
      const goesOn = limits.onGeneration(world);
      if (!goesOn || world.generation === last || performance.now() > deadline) return turn;
    }
  };
}
