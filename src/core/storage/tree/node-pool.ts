import { hashInteger } from "../../bits.js";
import { fail } from "../../errors.js";
import { forRange, type Work } from "../../work.js";
import { NODE_WORDS, PRIORITY, REST, REST_LEAP, UNKNOWN, WHOLE } from "./layout.js";

export const DEFAULT_MEMORY = 256 * 2 ** 20;

const NODE_BYTES = NODE_WORDS * 4 + 1;
/** The most nodes that anyone makes between two looks at `isFull`. */
const HEADROOM = 8;
const FEW_SLOTS = 2 ** 11;
const MAX_SLOTS = 2 ** 25;

// A slot holds a node's number above a tag: a few bits of its hash, which spare most visits to
// the wrong node, and a lowest bit that is set for leaves.
const TAG_BITS = 6;
const TAG_MASK = 2 ** TAG_BITS - 1;
const tagOf = (hash: number, leaf: number) => ((hash >>> (33 - TAG_BITS)) << 1) | leaf;

const mix = (hash: number, word: number) => Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + word;
const hashBranch = (nw: number, ne: number, sw: number, se: number) =>
  hashInteger(mix(mix(mix(nw, ne) | 0, sw) | 0, se) | 0);

function hashLeaf(words: Int32Array, start: number): number {
  let hash = 0;
  for (let at = start; at < start + NODE_WORDS; at++) hash = mix(hash, words[at]!) | 0;
  return hashInteger(hash);
}

/**
 * Holds each distinct square of cells once, so that equal squares have equal numbers.
 * A node's number is always higher than those of its quarters.
 */
export class NodePool {
  words = new Int32Array(NODE_WORDS);
  isLeaf = new Uint8Array(1);
  /** The hash table. */
  slots = new Int32Array(0);
  size = 1;
  capacity = 0;
  private readonly maxSlots: number;

  constructor(private readonly maxMemory: number) {
    const affordable = 2 ** Math.floor(Math.log2(maxMemory / (4 + NODE_BYTES / 2)));
    this.maxSlots = Math.min(affordable, MAX_SLOTS);
  }

  get isFull(): boolean {
    return this.size + HEADROOM > this.capacity;
  }

  get canGrow(): boolean {
    return this.slots.length + 1 < this.maxSlots;
  }

  quarter(node: number, index: number): number {
    return this.words[node * NODE_WORDS + index]!;
  }

  /** The branch with these quarters. */
  join(nw: number, ne: number, sw: number, se: number): number {
    if (!(nw | ne | sw | se)) return 0;
    const { words, slots } = this;
    const hash = hashBranch(nw, ne, sw, se);
    const tag = tagOf(hash, 0);
    const mask = slots.length - 1;
    let slot = hash & mask;
    for (let entry; (entry = slots[slot]!); slot = (slot + 1) & mask) {
      if ((entry & TAG_MASK) !== tag) continue;
      const at = (entry >> TAG_BITS) * NODE_WORDS;
      if (words[at] === nw && words[at + 1] === ne && words[at + 2] === sw && words[at + 3] === se)
        return entry >> TAG_BITS;
    }
    const at = this.size * NODE_WORDS;
    words[at] = nw;
    words[at + 1] = ne;
    words[at + 2] = sw;
    words[at + 3] = se;
    words[at + WHOLE] = words[at + REST] = UNKNOWN;
    words[at + REST_LEAP] = words[at + PRIORITY] = 0;
    return this.add(slot, tag);
  }

  /** The leaf with the cells found in `source` from `start` on. */
  leaf(source: Int32Array, start = 0): number {
    let any = 0;
    for (let word = 0; word < NODE_WORDS; word++) any |= source[start + word]!;
    if (!any) return 0;
    const { words, slots } = this;
    const hash = hashLeaf(source, start);
    const tag = tagOf(hash, 1);
    const mask = slots.length - 1;
    let slot = hash & mask;
    for (let entry; (entry = slots[slot]!); slot = (slot + 1) & mask) {
      if ((entry & TAG_MASK) !== tag) continue;
      const at = (entry >> TAG_BITS) * NODE_WORDS;
      let same = 0;
      while (same < NODE_WORDS && words[at + same] === source[start + same]) same++;
      if (same === NODE_WORDS) return entry >> TAG_BITS;
    }
    const at = this.size * NODE_WORDS;
    for (let word = 0; word < NODE_WORDS; word++) words[at + word] = source[start + word]!;
    return this.add(slot, tag);
  }

  /** Grows until there is room for so many more nodes. Every node keeps its number. */
  *reserve(nodes = 0): Work {
    while (this.size + nodes + HEADROOM > this.capacity) {
      if (!this.canGrow) this.runOut();
      // The last growth is fourfold too, so that the old arrays and their copy fit under the cap.
      let slots = this.maxSlots;
      while (slots / 4 > Math.max(this.slots.length, FEW_SLOTS)) slots /= 4;
      const { words: old, isLeaf } = this;
      this.allocate(slots);
      this.isLeaf.set(isLeaf.subarray(0, this.size));
      const { words } = this;
      yield* forRange(this.size, (node) => {
        for (let at = node * NODE_WORDS; at < (node + 1) * NODE_WORDS; at++) words[at] = old[at]!;
        if (node) this.index(node);
      });
    }
  }

  /** Enters a node that the hash table lacks. */
  index(node: number): void {
    const { words, slots } = this;
    const at = node * NODE_WORDS;
    const leaf = this.isLeaf[node]!;
    const hash = leaf
      ? hashLeaf(words, at)
      : hashBranch(words[at]!, words[at + 1]!, words[at + 2]!, words[at + 3]!);
    let slot = hash & (slots.length - 1);
    while (slots[slot]) slot = (slot + 1) & (slots.length - 1);
    slots[slot] = (node << TAG_BITS) | tagOf(hash, leaf);
  }

  runOut(): never {
    fail(
      "out-of-memory",
      `This pattern needs more than the ${this.maxMemory} bytes that HashLife may use. Give jump a larger maxMemory, or go less far.`,
    );
  }

  private add(slot: number, tag: number): number {
    this.slots[slot] = (this.size << TAG_BITS) | tag;
    this.isLeaf[this.size] = tag & 1;
    return this.size++;
  }

  private allocate(slots: number): void {
    this.capacity = Math.floor(Math.min(slots * 0.7, (this.maxMemory - slots * 4) / NODE_BYTES));
    try {
      this.slots = new Int32Array(slots);
      this.words = new Int32Array(this.capacity * NODE_WORDS);
      this.isLeaf = new Uint8Array(this.capacity);
    } catch {
      fail("out-of-memory", "This device has no more memory to give. Try a smaller maxMemory.");
    }
  }
}
