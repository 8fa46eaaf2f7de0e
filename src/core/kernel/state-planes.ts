// Cells with more than two states are stored as bit planes, in this order. Both the TypeScript and
// the AssemblyScript `age` import this file.

/** The cells whose state is not 0. */
export const OCCUPIED = 0;
/** The cells that count as neighbors. */
export const LIVING = 1;
/**
 * The first plane of a number, stored with its lowest bit first: the rule's number of states minus
 * the cell's state, or 0 for state 1. For a dying cell, this is the number of generations that it
 * has left. Under a rule with colors, it identifies the color.
 */
export const COUNTDOWN = 2;
