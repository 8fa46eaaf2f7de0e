/** One call of a clock's listeners. */
export interface Tick {
  /** The time since this listener's last call. */
  readonly seconds: number;
  /** The time since the clock started, which is the same for all listeners. */
  readonly totalSeconds: number;
  /** The work that this listener may do. */
  readonly budgetMs: number;
}

/** Returns the seconds until it needs the next call, or nothing for the next animation frame. */
export type TickListener = (tick: Tick) => number | void;

export interface Clock {
  /** Calls a listener from the next frame on, until the returned function is called. */
  readonly subscribe: (listener: TickListener) => () => void;
  /** Calls the listeners in the next frame, even if they have asked to sleep for longer. */
  readonly wake: () => void;
}

/** A clock sleeps for whole frames of this length. Fake timers use it for animation frames too. */
export const FRAME_MS = 16;
/** If a tick is later than this, the excess time is dropped, so that nothing catches up after a stall. */
export const MAX_DELAY_SECONDS = 0.25;
/** How long a loop with a seam shows its last generation. A fast loop would otherwise flash. */
export const HOLD_SECONDS = 0.75;
