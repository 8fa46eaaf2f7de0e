// AssemblyScript: HashLife's recursion. The result of a node is its middle half, some generations ahead.
//
// A node's sixteen grandchildren form nine overlapping blocks of 2 by 2. The results of those form four
// blocks, and the results of the four are the quarters of the node's own result.
//
// A step can be interrupted. It then starts again from the root, and soon gets back to the same place,
// because every finished result has been stored.
import { GRIDS, HELD_NODES, INSET, LEAF_LEVEL, PRIORITY_BITS } from "../layout";
import {
  addressOf,
  discard,
  findBranch,
  hashBranch,
  join,
  prefetch,
  setState,
  size,
  stateOf,
} from "./nodes";
import { cutLeaf, loadSquare, stepSquare } from "./square";

const SQUARE_LEVEL: u32 = LEAF_LEVEL + 1;

/** In place of a last quarter, this marks a record that holds a node's result for a shorter step. */
export const SHORT_STEP: u32 = 0xffffffff;

/** The collector prefers to keep the results of high levels, which took longest to compute. */
const MAX_RANKED_LEVEL: u32 = 28;

let isConway = false;
/** The length of the step, as its low and high 32 bits. */
let lowLength: u32 = 0;
let highLength: u32 = 0;

// The step is interrupted when it has no tasks left or has filled the pool.
let tasksLeft: i32 = 0;
let maxSize: u32 = 0;
let isInterrupted = false;
let progress: f64 = 0;
/** How many nodes are listed at `HELD_NODES`. */
export let heldCount: u32 = 0;

// @inline
function priorityOf(level: u32): u32 {
  return 2 * min(level, MAX_RANKED_LEVEL);
}

// @inline
function mustInterrupt(): bool {
  if ((--tasksLeft < 0) | (size > maxSize)) isInterrupted = true;
  return isInterrupted;
}

/** Lists a node that the step will need again if it is interrupted. Returns 1 if its result is known. */
export function hold(node: u32): u32 {
  store<u32>((HELD_NODES + heldCount++) << 2, node);
  return <u32>(stateOf(node) != 0);
}

function holdFour(a: u32, b: u32, c: u32, d: u32): u32 {
  return hold(a) + hold(b) + hold(c) + hold(d);
}

/** Notes how many of its thirteen tasks a node had finished when the step was interrupted. */
function interrupt(finished: u32): u32 {
  progress = (<f64>finished + progress) / 13;
  return 0;
}

/** Returns the result of a node for a full step, which is a quarter of its side in generations. */
// @inline
function fullStep(node: u32, level: u32): u32 {
  const state = stateOf(node);
  if (!state) return computeFullStep(node, level);
  return state >> PRIORITY_BITS;
}

function remember(node: u32, level: u32, result: u32): u32 {
  setState(node, (result << PRIORITY_BITS) | priorityOf(level));
  return result;
}

export function computeFullStep(node: u32, level: u32): u32 {
  if (mustInterrupt()) return 0;
  if (level == SQUARE_LEVEL) return remember(node, level, stepSquare(node, INSET, isConway));

  const at = addressOf(node);
  const nw = load<u32>(at);
  const ne = load<u32>(at, 4);
  const sw = load<u32>(at, 8);
  const se = load<u32>(at, 12);
  // The grandchildren are named by their row and column.
  const g01 = quarter(nw, 1),
    g10 = quarter(nw, 2),
    g11 = quarter(nw, 3);
  const g02 = quarter(ne, 0),
    g12 = quarter(ne, 2),
    g13 = quarter(ne, 3);
  const g20 = quarter(sw, 0),
    g21 = quarter(sw, 1),
    g31 = quarter(sw, 3);
  const g22 = quarter(se, 0),
    g23 = quarter(se, 1),
    g32 = quarter(se, 2);

  const northHash = hashBranch(g01, g02, g11, g12);
  const westHash = hashBranch(g10, g11, g20, g21);
  const centerHash = hashBranch(g11, g12, g21, g22);
  const eastHash = hashBranch(g12, g13, g22, g23);
  const southHash = hashBranch(g21, g22, g31, g32);
  discard(
    prefetch(northHash) ^
      prefetch(westHash) ^
      prefetch(centerHash) ^
      prefetch(eastHash) ^
      prefetch(southHash),
  );
  const north = findBranch(northHash, g01, g02, g11, g12);
  const west = findBranch(westHash, g10, g11, g20, g21);
  const center = findBranch(centerHash, g11, g12, g21, g22);
  const east = findBranch(eastHash, g12, g13, g22, g23);
  const south = findBranch(southHash, g21, g22, g31, g32);

  const below = level - 1;
  const r00 = fullStep(nw, below),
    r01 = fullStep(north, below),
    r02 = fullStep(ne, below);
  const r10 = fullStep(west, below),
    r11 = fullStep(center, below),
    r12 = fullStep(east, below);
  const r20 = fullStep(sw, below),
    r21 = fullStep(south, below),
    r22 = fullStep(se, below);
  if (!isInterrupted) {
    const result = finishFullStep(r00, r01, r02, r10, r11, r12, r20, r21, r22, below);
    if (!isInterrupted) return remember(node, level, result);
  }
  return interrupt(holdFour(nw, ne, sw, se) + holdFour(north, west, east, south) + hold(center));
}

/** Advances a 3 by 3 grid of nodes by a full step, and returns its middle. */
// @inline
function finishFullStep(
  r00: u32,
  r01: u32,
  r02: u32,
  r10: u32,
  r11: u32,
  r12: u32,
  r20: u32,
  r21: u32,
  r22: u32,
  level: u32,
): u32 {
  const nwHash = hashBranch(r00, r01, r10, r11);
  const neHash = hashBranch(r01, r02, r11, r12);
  const swHash = hashBranch(r10, r11, r20, r21);
  const seHash = hashBranch(r11, r12, r21, r22);
  discard(prefetch(nwHash) ^ prefetch(neHash) ^ prefetch(swHash) ^ prefetch(seHash));
  const nw = findBranch(nwHash, r00, r01, r10, r11);
  const ne = findBranch(neHash, r01, r02, r11, r12);
  const sw = findBranch(swHash, r10, r11, r20, r21);
  const se = findBranch(seHash, r11, r12, r21, r22);
  const a = fullStep(nw, level),
    b = fullStep(ne, level),
    c = fullStep(sw, level),
    d = fullStep(se, level);
  if (!isInterrupted) return join(a, b, c, d);
  progress += holdFour(nw, ne, sw, se);
  return 0;
}

// @inline
function quarter(node: u32, index: u32): u32 {
  return load<u32>(addressOf(node) + 4 * index);
}

/** Returns the middle of a block of four nodes of a level, as it is now. */
function middleOf(nw: u32, ne: u32, sw: u32, se: u32, level: u32): u32 {
  if (level > <u32>LEAF_LEVEL)
    return join(quarter(nw, 3), quarter(ne, 2), quarter(sw, 1), quarter(se, 0));
  loadSquare(nw, ne, sw, se);
  return cutLeaf(INSET, INSET);
}

// @inline
function grandchild(node: u32, row: u32, column: u32): u32 {
  return quarter(quarter(node, (row & 2) + (column >> 1)), 2 * (row & 1) + (column & 1));
}

/**
 * Returns the result of a block of four nodes for a short step. The block has the given level, and the
 * short step is what remains of the step's length after taking away full steps of that level.
 */
function shortStep(nw: u32, ne: u32, sw: u32, se: u32, level: u32): u32 {
  if (!(nw | ne | sw | se) || mustInterrupt()) return 0;
  const digits = level - 2;
  const low = digits < 32 ? lowLength & ((1 << digits) - 1) : lowLength;
  const high = digits < 32 ? 0 : highLength & ((1 << min(digits - 32, 31)) - 1);
  if (!(low | high)) return middleOf(nw, ne, sw, se, level - 1);

  const node = join(nw, ne, sw, se);
  const record = join(node, low, high, SHORT_STEP);
  if (hold(record)) return stateOf(record) >> PRIORITY_BITS;
  const heldBefore = heldCount;
  const result =
    level == SQUARE_LEVEL ? stepSquare(node, low, isConway) : computeShortStep(node, level);
  if (isInterrupted) return 0;
  heldCount = heldBefore;
  return remember(record, level, result);
}

function computeShortStep(node: u32, level: u32): u32 {
  const below = level - 1;
  const results: usize = (GRIDS + 9 * level) << 2;
  for (let index: u32 = 0; index < 9; index++) {
    const row = index / 3,
      column = index % 3;
    const result = shortStep(
      grandchild(node, row, column),
      grandchild(node, row, column + 1),
      grandchild(node, row + 1, column),
      grandchild(node, row + 1, column + 1),
      below,
    );
    if (isInterrupted) return interrupt(index);
    store<u32>(results + 4 * index, result);
  }
  const r00 = load<u32>(results),
    r01 = load<u32>(results, 4),
    r02 = load<u32>(results, 8);
  const r10 = load<u32>(results, 12),
    r11 = load<u32>(results, 16),
    r12 = load<u32>(results, 20);
  const r20 = load<u32>(results, 24),
    r21 = load<u32>(results, 28),
    r22 = load<u32>(results, 32);

  // The highest binary digit of the short step stands for a full step of the level below.
  const digit = level - 3;
  if (digit < 64 && ((digit < 32 ? lowLength : highLength) >> digit) & 1) {
    const result = finishFullStep(r00, r01, r02, r10, r11, r12, r20, r21, r22, below);
    return isInterrupted ? interrupt(9) : result;
  }
  return join(
    middleOf(r00, r01, r10, r11, below - 1),
    middleOf(r01, r02, r11, r12, below - 1),
    middleOf(r10, r11, r20, r21, below - 1),
    middleOf(r11, r12, r21, r22, below - 1),
  );
}

/**
 * Returns the middle half of a root, fewer generations ahead than a quarter of its side. Returns -1 if
 * that takes more than the given number of tasks, or fills the pool beyond the given size.
 */
export function step(
  root: u32,
  level: u32,
  low: u32,
  high: u32,
  conway: bool,
  tasks: i32,
  records: u32,
): i32 {
  lowLength = low;
  highLength = high;
  isConway = conway;
  tasksLeft = tasks;
  maxSize = records;
  isInterrupted = false;
  heldCount = 0;
  progress = 0;
  const result = shortStep(
    quarter(root, 0),
    quarter(root, 1),
    quarter(root, 2),
    quarter(root, 3),
    level,
  );
  return isInterrupted ? -1 : result;
}

/** Returns the fraction of the interrupted step that is done. */
export function getProgress(): f64 {
  return progress;
}

export function releaseHeld(): void {
  heldCount = 0;
}
