// A node of level n is a square of 2^n cells a side. Node 0 is the empty one, at every level.

/** A leaf is 16 by 16 cells. Each word holds two rows, the upper one in its low half. */
export const LEAF_LEVEL = 4;
export const LEAF_SIDE = 16;

/** A root has its middle at 0,0, and at least this level, so that its quarters hold whole words. */
export const MIN_ROOT = 6;
/** Above any root, with room for the empty border that a step needs. */
export const LEVELS = 72;

/** The words of a node in a pool. A branch starts with its quarters, in reading order. */
export const NODE_WORDS = 8;
/** A branch's middle half, as far ahead as the branch can tell: a quarter of its side in generations. */
export const WHOLE = 4;
/** The same middle, ahead by what remains of a leap after taking away whole spans. */
export const REST = 5;
/** The leap that REST belongs to. */
export const REST_LEAP = 6;
/** The collector keeps the results of nodes where this is high. Each collection takes one off. */
export const PRIORITY = 7;

/** Stands for a result that has not been worked out. */
export const UNKNOWN = -1;
