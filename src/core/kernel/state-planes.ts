// Both ways of ageing compile this file. Cells with states are kept as planes of bits, in this order.

/** The cells whose state is not 0. */
export const OCCUPIED = 0;
/** The cells that count as neighbors. */
export const LIVING = 1;
/**
 * From here on, lowest bit first, the number of states less a cell's state, or 0 for state 1. For a
 * dying cell, this is the generations for which it stays. Under a rule with colors, it names the color.
 */
export const COUNTDOWN = 2;
