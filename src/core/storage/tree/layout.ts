// The layout of HashLife's nodes, for both TypeScript and AssemblyScript.
// A node of level n is a square of 2^n cells a side. Node 0 is the empty one, at every level.

/** A leaf is 16 by 16 cells. Each of its words holds two rows, the upper one in its low half. */
export const LEAF_LEVEL = 4;
export const LEAF_SIDE = 16;
export const LEAF_WORDS = 8;

/** A square is four leaves side by side, as 32 rows of one word each. The recursion ends there. */
export const SQUARE_SIDE = 32;
/** How far inside a square its middle leaf lies, and so how many generations ahead that leaf can be known. */
export const INSET = 8;

/** A root has its middle at 0,0, and at least this level, so that its quarters hold whole words. */
export const MIN_ROOT = 6;

// A pool's memory, in words from its start. The hash table follows the records.
/** The rows of one square. Vectors may reach up to eight words beyond them. */
export const SQUARE = 0;
/** The words of one leaf, on their way into the pool. */
export const LEAF = 48;
/** A word that is written and never read. */
export const DISCARDED = 56;
/** For each priority, how many records have it. */
export const COUNTS = 64;
/** For each level, the nine results that a short step has so far. */
export const GRIDS = 128;
/** The nodes that an interrupted step was working on: up to 14 for each level. */
export const HELD_NODES = 768;
export const RECORDS = 2048;

/**
 * A record is four words of content and one of state. A branch is one record, whose content is its
 * quarters in reading order. A leaf is two records. A node's number is that of its first record.
 */
export const RECORD_WORDS = 5;
export const STATE = 4;

// A branch's state is 0 until it has been stepped. It is then the result above a priority.
export const PRIORITY_BITS = 6;
export const PRIORITY_MASK = 63;
/** The state of a leaf's records. It is higher than any priority. */
export const LEAF_STATE = 63;
/** Marks a state that holds a node's place in a tree that is being saved. */
export const SAVED = 62;
/** The priority of the nodes that must survive a collection. */
export const HELD = 61;
