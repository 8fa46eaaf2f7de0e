// AssemblyScript. The records of a pool, and the hash table that keeps each distinct square once.
// A node's number is always higher than those of its quarters.
import { DISCARDED, LEAF, LEAF_STATE, RECORD_WORDS, RECORDS, SQUARE, STATE } from "../layout";

// A slot holds a node's number above a tag: a few bits of its hash, which avoid most visits to the
// wrong record, and a lowest bit that is clear for leaves.
const TAG_BITS: u32 = 6;
const TAG_MASK: u32 = 63;

/** The number of records in use. The first two are the empty node. */
export let size: u32 = 2;
/** Where the hash table starts, in bytes. */
export let table: usize = 0;
let slotMask: u32 = 0;
let hashShift: u32 = 0;

export function getSize(): u32 {
  return size;
}

export function setSize(records: u32): void {
  size = records;
}

/** Places the hash table at a word of the memory. The number of slots is a power of two. */
export function setTable(start: u32, slots: u32): void {
  table = start << 2;
  slotMask = slots - 1;
  hashShift = clz(slots) + 1;
}

// @inline
export function addressOf(node: u32): usize {
  return node * (RECORD_WORDS * 4) + RECORDS * 4;
}

// @inline
export function stateOf(node: u32): u32 {
  return load<u32>(addressOf(node), STATE * 4);
}

// @inline
export function setState(node: u32, state: u32): void {
  store<u32>(addressOf(node), state, STATE * 4);
}

// @inline
export function hashBranch(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  return nw * 0x9e3779b1 + ne * 0x85ebca77 + sw * 0xc2b2ae3d + se * 0x27d4eb2f;
}

function fold(address: usize): u32 {
  const word = load<u32>(address);
  return word ^ (word >> 16);
}

function hashHalf(at: usize): u32 {
  return hashBranch(fold(at), fold(at + 4), fold(at + 8), fold(at + 12));
}

function hashLeaf(top: usize, bottom: usize): u32 {
  const hash =
    rotl(inline.always(hashHalf(top)), 15) * 0x165667b1 + inline.always(hashHalf(bottom));
  return (hash ^ (hash >> 15)) * 0x2c1b3c6d;
}

// @inline
function slotAt(index: u32): usize {
  return table + (index << 2);
}

// @inline
function branchTag(hash: u32): u32 {
  return ((hash >> 2) & TAG_MASK) | 1;
}

// @inline
function leafTag(hash: u32): u32 {
  return (hash >> 2) & (TAG_MASK - 1);
}

/**
 * Reads the slot and the record that a lookup will need first, and returns a meaningless word.
 * Several such reads wait for memory at the same time, which several lookups could not.
 */
// @inline
export function prefetch(hash: u32): u32 {
  const entry = load<u32>(slotAt(hash >> hashShift));
  const isMatch = (entry & TAG_MASK) == branchTag(hash);
  return stateOf((entry >> TAG_BITS) & -(<u32>isMatch));
}

/** Returns the branch with these quarters and this hash, which is added if it is new. */
// @inline
export function findBranch(hash: u32, nw: u32, ne: u32, sw: u32, se: u32): u32 {
  const tag = branchTag(hash);
  let index = hash >> hashShift;
  let entry = load<u32>(slotAt(index));
  while (entry) {
    if ((entry & TAG_MASK) == tag) {
      const at = addressOf(entry >> TAG_BITS);
      const differences =
        (load<u32>(at) ^ nw) |
        (load<u32>(at, 4) ^ ne) |
        (load<u32>(at, 8) ^ sw) |
        (load<u32>(at, 12) ^ se);
      if (!differences) return entry >> TAG_BITS;
    }
    index = (index + 1) & slotMask;
    entry = load<u32>(slotAt(index));
  }
  const node = size++;
  const at = addressOf(node);
  store<u32>(at, nw);
  store<u32>(at, ne, 4);
  store<u32>(at, sw, 8);
  store<u32>(at, se, 12);
  setState(node, 0);
  store<u32>(slotAt(index), (node << TAG_BITS) | tag);
  return node;
}

export function join(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  return findBranch(hashBranch(nw, ne, sw, se), nw, ne, sw, se);
}

// @inline
function sameContent(a: usize, b: usize): bool {
  return !((load<u64>(a) ^ load<u64>(b)) | (load<u64>(a, 8) ^ load<u64>(b, 8)));
}

// @inline
export function copyContent(to: usize, from: usize): void {
  store<u64>(to, load<u64>(from));
  store<u64>(to, load<u64>(from, 8), 8);
}

/** Returns the leaf whose words are at `LEAF`, which is added if it is new. */
export function leaf(): u32 {
  const top: usize = LEAF * 4;
  const bottom = top + 16;
  if (sameContent(top, addressOf(0)) & sameContent(bottom, addressOf(0))) return 0;
  const hash = inline.always(hashLeaf(top, bottom));
  const tag = leafTag(hash);
  let index = hash >> hashShift;
  let entry = load<u32>(slotAt(index));
  while (entry) {
    const found = entry >> TAG_BITS;
    if ((entry & TAG_MASK) == tag) {
      if (sameContent(addressOf(found), top) & sameContent(addressOf(found + 1), bottom))
        return found;
    }
    index = (index + 1) & slotMask;
    entry = load<u32>(slotAt(index));
  }
  const node = size;
  size += 2;
  copyContent(addressOf(node), top);
  copyContent(addressOf(node + 1), bottom);
  setState(node, LEAF_STATE);
  setState(node + 1, LEAF_STATE);
  store<u32>(slotAt(index), (node << TAG_BITS) | tag);
  return node;
}

/** This many nodes are entered into the hash table together, so that they wait for memory at the same time. */
const INDEX_BATCH: u32 = 16;

/** Enters the nodes from `start` up to `end` into the hash table. Returns the next node to enter. */
export function indexRecords(start: u32, end: u32): u32 {
  // The square's rows serve as scratch: a slot's index and its entry for each node of a batch.
  const first: usize = SQUARE * 4;
  let node = start;
  while (node < end) {
    let last = first;
    for (; last < first + 8 * INDEX_BATCH && node < end; last += 8) {
      const at = addressOf(node);
      const isLeaf = stateOf(node) == LEAF_STATE;
      const hash = isLeaf
        ? hashLeaf(at, addressOf(node + 1))
        : hashBranch(load<u32>(at), load<u32>(at, 4), load<u32>(at, 8), load<u32>(at, 12));
      store<u32>(last, hash >> hashShift);
      store<u32>(last, (node << TAG_BITS) | (isLeaf ? leafTag(hash) : branchTag(hash)), 4);
      discard(load<u32>(slotAt(hash >> hashShift)));
      node += isLeaf || !node ? 2 : 1;
    }
    for (let at = first; at < last; at += 8) {
      let index = load<u32>(at);
      while (load<u32>(slotAt(index))) index = (index + 1) & slotMask;
      store<u32>(slotAt(index), load<u32>(at, 4));
    }
  }
  return node;
}

/** Keeps the compiler from removing the reads that gave this word. */
export function discard(word: u32): void {
  store<u32>(DISCARDED * 4, word);
}
