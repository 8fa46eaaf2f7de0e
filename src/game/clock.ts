/** Receives the seconds since its last call, and the milliseconds of work that it may do. */
export type FrameListener = (seconds: number, budgetMs: number) => void;

/** Calls a listener on each frame, until the returned function is called. */
export type Clock = (listener: FrameListener) => () => void;

export const TYPICAL_FRAME_SECONDS = 1 / 60;
/** Time beyond this between two frames is dropped, so that nothing catches up after a stall. */
export const MAX_FRAME_SECONDS = 0.25;
