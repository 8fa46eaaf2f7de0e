import { clamp } from "../core/rect.js";
import { FRAME_MS, MAX_DELAY_SECONDS, type Clock, type TickListener } from "../game/clock.js";

// The clock that all games on a page share. It waits on a timer unless a listener needs the next
// animation frame.

/**
 * The time that all listeners together may use in one tick. The rest of the frame is for drawing.
 */
const TICK_BUDGET_MS = 8;
const MAX_SLEEP_SECONDS = 60;
/** The elapsed time that a listener's first tick reports. */
const FIRST_TICK_SECONDS = 1 / 60;

/** Maps each listener to whether it has been called since the clock started. */
const listeners = new Map<TickListener, boolean>();
/** The timestamp of the last tick, and the value of `performance.now()` when that tick ran. */
let [lastTimestampMs, lastRunMs] = [0, 0];
let [totalSeconds, sleepSeconds] = [0, 0];
let pending: { isSleeping: boolean; cancel: () => void } | undefined;

/** The page's clock. It stops while the tab is hidden. */
export const pageClock: Clock = {
  subscribe(listener) {
    listeners.set(listener, false);
    document.addEventListener("visibilitychange", restart);
    wake();
    return () => {
      listeners.delete(listener);
      if (listeners.size) return;
      document.removeEventListener("visibilitychange", restart);
      restart();
    };
  },
  wake,
};

function wake(): void {
  if (pending?.isSleeping !== false) schedule(1);
}

function restart(): void {
  totalSeconds = 0;
  for (const listener of listeners.keys()) listeners.set(listener, false);
  schedule(1);
}

/** Schedules the next tick `frames` frames from now, and cancels any pending tick. */
function schedule(frames: number): void {
  pending = void pending?.cancel();
  if (!listeners.size || document.visibilityState === "hidden") return;
  const isSleeping = frames > 1;
  if (isSleeping || typeof requestAnimationFrame !== "function") {
    const delayMs = frames * FRAME_MS;
    // At least `delayMs` has passed, even in a test that fakes timers but not `performance`.
    const id = setTimeout(
      () => tick(lastTimestampMs + Math.max(delayMs, performance.now() - lastRunMs)),
      delayMs,
    );
    pending = { isSleeping, cancel: () => clearTimeout(id) };
  } else {
    const id = requestAnimationFrame(tick);
    pending = { isSleeping, cancel: () => cancelAnimationFrame(id) };
  }
}

function tick(timestampMs: number): void {
  const elapsed = clamp(
    (timestampMs - lastTimestampMs) / 1000,
    0,
    sleepSeconds + MAX_DELAY_SECONDS,
  );
  [lastTimestampMs, lastRunMs, pending] = [timestampMs, performance.now(), undefined];
  if ([...listeners.values()].includes(true)) totalSeconds += elapsed;
  sleepSeconds = MAX_SLEEP_SECONDS;
  try {
    for (const [listener, hasRun] of listeners) {
      listeners.set(listener, true);
      const seconds = hasRun ? elapsed : FIRST_TICK_SECONDS;
      const wanted = listener({ seconds, totalSeconds, budgetMs: TICK_BUDGET_MS / listeners.size });
      sleepSeconds = Math.min(sleepSeconds, wanted ?? 0);
    }
  } catch (error) {
    // An error in one game's callback must not stop the other games.
    wake();
    throw error;
  }
  // A listener may have woken the clock already.
  if (!pending) schedule(Math.ceil((1000 * sleepSeconds) / FRAME_MS) || 1);
}
