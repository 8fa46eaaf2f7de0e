// AssemblyScript: the passes of the collector, in the order in which ../collect.ts calls them.
// The hash table must be rebuilt afterwards, so its memory holds a new number and a priority for each record.
import { COUNTS, HELD, HELD_NODES, LEAF_STATE, PRIORITY_BITS, PRIORITY_MASK } from "../layout";
import { addressOf, copyContent, setState, size, stateOf, table } from "./nodes";
import { heldCount, hold, releaseHeld, SHORT_STEP } from "./step";

let priorities: usize = 0;

function priorityOf(node: u32): u32 {
  return load<u8>(priorities + node);
}

function raise(node: u32, priority: u32): void {
  store<u8>(priorities + node, max(priorityOf(node), priority));
}

/** Gives the highest priority to the root, to the nodes of an interrupted step, and to their results. */
export function raiseHeld(root: u32): void {
  priorities = table + 4 * size;
  hold(root);
  for (let index: u32 = 0; index < heldCount; index++) {
    const node = load<u32>((HELD_NODES + index) << 2);
    raise(node, HELD);
    raise(stateOf(node) >> PRIORITY_BITS, HELD);
  }
  releaseHeld();
  for (let priority = 0; priority <= HELD; priority++) store<u32>((COUNTS + priority) << 2, 0);
}

/** Gives each stepped node and its result the priority of that result, which then falls by one. */
export function raiseResults(start: u32, end: u32): void {
  for (let node = start; node < end; node++) {
    const state = stateOf(node);
    if (!state || state == LEAF_STATE) continue;
    const priority = state & PRIORITY_MASK;
    raise(node, priority);
    raise(state >> PRIORITY_BITS, priority);
    if (priority > 1) setState(node, state - 1);
  }
}

/** Passes priorities on to quarters, and counts them. The range counts back from the last record. */
export function raiseQuarters(start: u32, end: u32): void {
  for (let node = size - 1 - start; node != size - 1 - end; node--) {
    const priority = priorityOf(node);
    if (!priority) continue;
    const isLeaf = stateOf(node) == LEAF_STATE;
    const count: usize = (COUNTS + priority) << 2;
    store<u32>(count, load<u32>(count) + 1 + <u32>isLeaf);
    if (isLeaf) continue;
    const at = addressOf(node);
    raise(load<u32>(at), priority);
    if (load<u32>(at, 12) == SHORT_STEP) continue;
    raise(load<u32>(at, 4), priority);
    raise(load<u32>(at, 8), priority);
    raise(load<u32>(at, 12), priority);
  }
}

export function newNumberOf(node: u32): u32 {
  return load<u32>(table + 4 * node);
}

/** Numbers the nodes of at least some priority from `next` on. Returns the next free number. */
export function renumber(start: u32, end: u32, minPriority: u32, next: u32): u32 {
  for (let node = max(start, 2); node < end; node++) {
    if (priorityOf(node) < minPriority) continue;
    store<u32>(table + 4 * node, next);
    next += stateOf(node) == LEAF_STATE ? 2 : 1;
  }
  return next;
}

/** Moves each numbered node to its new place. A node whose result was dropped is no longer stepped. */
export function compact(start: u32, end: u32): void {
  for (let node = start; node < end; node++) {
    const moved = newNumberOf(node);
    if (!moved) continue;
    const from = addressOf(node);
    const to = addressOf(moved);
    const state = stateOf(node);
    const isShortStep = load<u32>(from, 12) == SHORT_STEP;
    copyContent(to, from);
    if (state == LEAF_STATE) {
      copyContent(addressOf(moved + 1), addressOf(node + 1));
      setState(moved, LEAF_STATE);
      setState(moved + 1, LEAF_STATE);
      continue;
    }
    for (let at = to; at < to + (isShortStep ? 4 : 16); at += 4)
      store<u32>(at, newNumberOf(load<u32>(at)));
    const result = state >> PRIORITY_BITS;
    const movedResult = newNumberOf(result);
    setState(
      moved,
      result && !movedResult ? 0 : (movedResult << PRIORITY_BITS) | (state & PRIORITY_MASK),
    );
  }
}
