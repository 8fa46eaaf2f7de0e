// Both ways of ageing compile this file. Cells with states are kept as planes of bits, in this order.

/** The cells whose state is not 0. */
export const OCCUPIED = 0;
/** The cells in state 1. */
export const LIVING = 1;
/** From here on, lowest bit first, the generations for which a dying cell stays. */
export const COUNTDOWN = 2;
