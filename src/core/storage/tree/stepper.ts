import type { Work } from "../../work.js";
import type { Setup } from "../../world/base-world.js";
import { makeRoom } from "./collect.js";
import {
  LEAF_LEVEL,
  LEVELS,
  NODE_WORDS,
  REST,
  REST_LEAP,
  UNKNOWN,
  WHOLE,
  PRIORITY,
} from "./layout.js";
import { cutLeaf, INSET, loadSquare, squareStepperFor } from "./square.js";
import type { Universe } from "./universe.js";

// A node under way has a frame: three grids of nodes, each in rows of four. A task joins a 2 by 2
// block of one grid, takes it ahead, and puts the middle of that in the same place of the next.
//
//    0  1  2  3
//    4  5  6  7      16 17 18
//    8  9 10 11  ->  20 21 22  ->  32 33  ->  the result
//   12 13 14 15      24 25 26      36 37
const TASKS = Uint8Array.of(0, 1, 2, 4, 5, 6, 8, 9, 10, 16, 17, 20, 21, 32);
const EARLY_TASKS = 9;
const LAST_TASK = 13;
const NEXT_GRID = 16;
/** Where a frame keeps the node that it is about. */
const SUBJECT = 38;
const FRAME = 40;
/** The level whose frame holds leaves. */
const MIN_FRAME = LEAF_LEVEL + 2;

/** How far a task goes ahead is WHOLE, REST or this: not at all. */
const NONE = 0;

// The collector prefers to keep results that took long to compute, and those that were reused.
const priorityOf = (level: number) => 2 * level;
const REUSE_BONUS = 4;

const TASKS_PER_SLICE = 2000;
/** A long way is split into at least so many leaps, so that progress means generations. */
const LEAPS = 8;
const MIN_LEAP = 1024;

/**
 * HashLife's recursion, on a stack of its own: it can stop between any two tasks, for the event
 * loop or the collector, which finds all that is still needed in the frames.
 */
export class Stepper {
  // For each level: its frame, its next task, and how far the frame's node goes ahead.
  private readonly frames = new Int32Array(LEVELS * FRAME);
  private readonly tasks = new Uint8Array(LEVELS);
  private readonly spans = new Uint8Array(LEVELS);
  // For each level, how a REST divides between the early tasks and the late ones.
  private readonly earlySpans = new Uint8Array(LEVELS);
  private readonly lateSpans = new Uint8Array(LEVELS);
  private level = 0;
  private leapLength = 0;
  private leapNumber = 0;

  constructor(
    readonly universe: Universe,
    readonly setup: Setup,
  ) {}

  *advance(generations: number): Work {
    let length = MIN_LEAP;
    while (length * 2 * LEAPS <= generations) length *= 2;
    // The odd part goes first, while a growing pattern is at its smallest.
    for (let done = 0; done < generations;) {
      const next = (generations - done) % length || length;
      for (const part of this.leap(next)) yield (done + next * (part ?? 0)) / generations;
      yield (done += next) / generations;
    }
  }

  private *leap(generations: number): Work {
    const { universe, frames } = this;
    this.plan(generations);
    yield* universe.padFor(generations);
    const top = universe.level;
    this.open(top, universe.root, REST);
    for (;;) {
      if (universe.pool.isFull) yield* makeRoom(universe.pool, this.heldNodes());
      const result = this.run(top);
      if (result !== UNKNOWN) {
        frames.fill(0);
        return yield* universe.setRoot(result, top - 1);
      }
      yield this.progress(top);
    }
  }

  /** Each binary digit of a leap's length is dealt with at its own level. */
  private plan(generations: number): void {
    if (generations === this.leapLength) return;
    this.leapLength = generations;
    this.leapNumber++;
    for (let level = MIN_FRAME; level < LEVELS; level++) {
      const half = 2 ** (level - 3);
      this.earlySpans[level] = generations % half ? REST : NONE;
      this.lateSpans[level] = generations % (2 * half) >= half ? WHOLE : NONE;
    }
  }

  private open(level: number, node: number, span: number): void {
    const { frames } = this;
    const { words } = this.universe.pool;
    for (let index = 0; index < 4; index++) {
      const from = words[node * NODE_WORDS + index]! * NODE_WORDS;
      const to = level * FRAME + (index & 1) * 2 + (index & 2) * 4;
      frames[to] = words[from]!;
      frames[to + 1] = words[from + 1]!;
      frames[to + 4] = words[from + 2]!;
      frames[to + 5] = words[from + 3]!;
    }
    frames[level * FRAME + SUBJECT] = node;
    this.tasks[level] = 0;
    this.spans[level] = span;
    this.level = level;
  }

  /** Does some tasks. Returns the result of the top frame if that is finished. */
  private run(top: number): number {
    const { frames, tasks, spans, earlySpans, lateSpans } = this;
    const { pool } = this.universe;
    const stepSquare = squareStepperFor(this.setup);
    const restOfSquare = this.leapLength % INSET;

    for (let count = 0; count < TASKS_PER_SLICE && !pool.isFull; count++) {
      let { level } = this;
      const task = tasks[level]!;
      const at = level * FRAME + TASKS[task]!;
      const nw = frames[at]!;
      const ne = frames[at + 1]!;
      const sw = frames[at + 4]!;
      const se = frames[at + 5]!;
      let span = spans[level]!;
      let result: number;

      if (task === LAST_TASK) {
        result = pool.join(nw, ne, sw, se);
        this.remember(frames[level * FRAME + SUBJECT]!, level, span, result);
        if (level === top) return result;
        this.level = ++level;
      } else {
        if (span === REST) span = (task < EARLY_TASKS ? earlySpans : lateSpans)[level]!;
        if (span === NONE) {
          result = this.middle(level, nw, ne, sw, se);
        } else {
          const node = pool.join(nw, ne, sw, se);
          result = this.recall(node, level - 1, span);
          if (result === UNKNOWN) {
            if (level > MIN_FRAME) {
              this.open(level - 1, node, span);
              continue;
            }
            loadSquare(pool, nw, ne, sw, se);
            stepSquare(span === WHOLE ? INSET : restOfSquare);
            result = cutLeaf(pool, INSET, INSET);
            this.remember(node, level - 1, span, result);
          }
        }
      }
      frames[level * FRAME + TASKS[tasks[level]!++]! + NEXT_GRID] = result;
    }
    return UNKNOWN;
  }

  /** The middle of a block in a frame, as it is now. */
  private middle(level: number, nw: number, ne: number, sw: number, se: number): number {
    const { pool } = this.universe;
    if (level > MIN_FRAME) {
      return pool.join(
        pool.quarter(nw, 3),
        pool.quarter(ne, 2),
        pool.quarter(sw, 1),
        pool.quarter(se, 0),
      );
    }
    loadSquare(pool, nw, ne, sw, se);
    return cutLeaf(pool, INSET, INSET);
  }

  private recall(node: number, level: number, span: number): number {
    if (!node) return 0;
    const { words } = this.universe.pool;
    const at = node * NODE_WORDS;
    if (span === REST && words[at + REST_LEAP] !== this.leapNumber) return UNKNOWN;
    const result = words[at + span]!;
    if (result !== UNKNOWN) words[at + PRIORITY] = priorityOf(level) + REUSE_BONUS;
    return result;
  }

  private remember(node: number, level: number, span: number, result: number): void {
    const { words } = this.universe.pool;
    words[node * NODE_WORDS + span] = result;
    words[node * NODE_WORDS + PRIORITY] = priorityOf(level);
    if (span === REST) words[node * NODE_WORDS + REST_LEAP] = this.leapNumber;
  }

  /** The frames, cleared of what finished nodes left in them. */
  private heldNodes(): Int32Array {
    const { frames, tasks } = this;
    frames.fill(0, 0, this.level * FRAME);
    for (let level = this.level; level <= this.universe.level; level++) {
      const frame = level * FRAME;
      frames.fill(0, frame + TASKS[tasks[level]!]! + NEXT_GRID, frame + SUBJECT);
    }
    return frames.subarray(0, (this.universe.level + 1) * FRAME);
  }

  private progress(top: number): number {
    let fraction = 0;
    for (let level = this.level; level <= top; level++) {
      fraction = (this.tasks[level]! + fraction) / TASKS.length;
    }
    return fraction;
  }
}
