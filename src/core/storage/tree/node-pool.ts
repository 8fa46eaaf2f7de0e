import { fail } from "../../errors.js";
import { chargeForSlice, type Task } from "../../task.js";
import { HELD, LEAF, LEAF_WORDS, RECORD_WORDS, RECORDS, STATE } from "./layout.js";
import { createNative } from "./native.js";

export const DEFAULT_MEMORY = 256 * 2 ** 20;

const PAGE_BYTES = 2 ** 16;
const RECORD_BYTES = RECORD_WORDS * 4;
/** The most records that are added between two checks of `isFull`. */
const HEADROOM = 8;
const MIN_SLOTS = 2 ** 11;
/** A slot has 26 bits for a node's number. */
const MAX_SLOTS = 2 ** 26;
/** The share of slots that may be in use. */
const MAX_LOAD = 0.7;

/** How many records one call into the native code passes over, which takes well under a millisecond. */
const BATCH_RECORDS = 2 ** 13;

/** Calls `pass` for consecutive ranges from 0 up to `count`, and yields between them. */
export function* inBatches(count: number, pass: (start: number, end: number) => void): Task {
  for (let start = 0; start < count; start += BATCH_RECORDS) {
    pass(start, Math.min(count, start + BATCH_RECORDS));
    yield chargeForSlice();
  }
}

/** Holds each distinct square of cells once, so that equal squares have equal numbers. */
export class NodePool {
  /** Steps the rows at `SQUARE`, for rules and platforms that the native code cannot step. */
  stepRows?: (generations: number) => void;
  readonly native = createNative((generations) => this.stepRows!(generations));
  /** The whole memory. Growing replaces this array. */
  words = new Int32Array(this.native.memory.buffer);
  /** How many records fit. */
  capacity = 0;
  private slots = 0;
  private tableStart = 0;
  private readonly maxSlots: number;

  constructor(private readonly maxMemory: number) {
    const affordable = 2 ** Math.floor(Math.log2(maxMemory / (4 + RECORD_BYTES * 0.4)));
    this.maxSlots = Math.min(affordable, MAX_SLOTS);
    // The result of the empty node is itself.
    this.words[RECORDS + STATE] = HELD;
  }

  /** The number of records in use. */
  get size(): number {
    return this.native.getSize();
  }

  hasRoomFor(records: number): boolean {
    return this.size + records + HEADROOM <= this.capacity;
  }

  get isFull(): boolean {
    return !this.hasRoomFor(0);
  }

  get canGrow(): boolean {
    return this.slots + 1 < this.maxSlots;
  }

  quarter(node: number, index: number): number {
    return this.words[RECORDS + node * RECORD_WORDS + index]!;
  }

  leafWord(leaf: number, index: number): number {
    return this.quarter(leaf + (index >> 2), index & 3);
  }

  /** Returns the branch with these quarters. */
  join(nw: number, ne: number, sw: number, se: number): number {
    return this.native.join(nw, ne, sw, se);
  }

  /** Returns the leaf with the cells found in `source` from `start` on. */
  leaf(source: Int32Array, start = 0): number {
    for (let word = 0; word < LEAF_WORDS; word++) this.words[LEAF + word] = source[start + word]!;
    return this.native.leaf();
  }

  /** Grows until there is room for the given number of records. Every node keeps its number. */
  *reserve(records = 0): Task {
    while (!this.hasRoomFor(records)) yield* this.grow();
  }

  /** Grows fourfold, because each growth must fill a new hash table. */
  *grow(): Task {
    if (!this.canGrow) this.failOutOfMemory();
    let slots = this.maxSlots;
    while (slots / 4 > Math.max(this.slots, MIN_SLOTS)) slots /= 4;
    const capacity = Math.floor(
      Math.min(slots * MAX_LOAD, (this.maxMemory - slots * 4) / RECORD_BYTES),
    );
    const tableStart = RECORDS + Math.max(capacity, 2) * RECORD_WORDS;
    const { memory } = this.native;
    try {
      memory.grow(Math.ceil((4 * (tableStart + slots) - memory.buffer.byteLength) / PAGE_BYTES));
    } catch {
      fail("out-of-memory", "This device has run out of memory. Try a smaller maxMemory.");
    }
    Object.assign(this, { slots, capacity, tableStart, words: new Int32Array(memory.buffer) });
    this.native.setTable(tableStart, slots);
    yield* this.fillTable();
  }

  *clearTable(): Task {
    const { words, tableStart, slots } = this;
    yield* inBatches(slots / 16, (start, end) =>
      words.fill(0, tableStart + 16 * start, tableStart + 16 * end),
    );
  }

  /** Rebuilds the hash table. */
  *fillTable(): Task {
    yield* this.clearTable();
    let next = 0;
    yield* inBatches(this.size, (_, end) => (next = this.native.indexRecords(next, end)));
  }

  failOutOfMemory(): never {
    fail(
      "out-of-memory",
      `This pattern needs more than the ${this.maxMemory} bytes that HashLife may use. Give jump a larger maxMemory, or fewer generations.`,
    );
  }
}
