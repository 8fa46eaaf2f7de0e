/** The argument that a clock passes to a listener. */
export interface Tick {
  /** The time since this listener was last called. */
  readonly seconds: number;
  /** The time since the clock started, which is the same for all listeners. */
  readonly totalSeconds: number;
  /** The time that this listener may spend on work in this tick. */
  readonly budgetMs: number;
}

/**
 * Returns the seconds until the listener needs its next call, or nothing to get the next animation
 * frame.
 */
export type TickListener = (tick: Tick) => number | void;

export interface Clock {
  /** Calls a listener from the next frame on. Returns the function that unsubscribes it. */
  readonly subscribe: (listener: TickListener) => () => void;
  /** Calls the listeners in the next frame, even if they have asked to sleep for longer. */
  readonly wake: () => void;
}

/**
 * A clock sleeps for multiples of this duration. Fake timers use the same length for animation
 * frames.
 */
export const FRAME_MS = 16;
/**
 * If a tick is later than this, the extra time is dropped, so that games do not race after a stall.
 */
export const MAX_DELAY_SECONDS = 0.25;
/**
 * How long a loop that is not seamless shows its last generation. A fast loop would otherwise
 * flash.
 */
export const HOLD_SECONDS = 0.75;
