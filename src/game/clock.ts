/** Time beyond this between two frames is dropped, so nothing catches up after a stall. */
export const MAX_FRAME_SECONDS = 0.25;
export const TYPICAL_FRAME_SECONDS = 1 / 60;
