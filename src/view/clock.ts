import { whenQuiet } from "../core/quiet-thread.js";
import { clamp } from "../core/rect.js";
import { FRAME_MS, MAX_DELAY_SECONDS, type Clock, type TickListener } from "../game/clock.js";

// The clock that all games on a page share. It waits on a timer unless a listener needs the next
// animation frame, and then for the page to finish its own work.

/**
 * The time that all listeners together may use in one tick. The rest of the frame is for drawing.
 */
const TICK_BUDGET_MS = 8;
const MAX_SLEEP_SECONDS = 60;
/** The elapsed time that a listener's first tick reports. */
const FIRST_TICK_SECONDS = 1 / 60;

/** Maps each listener to whether it has been called since the clock started. */
const listeners = new Map<TickListener, boolean>();
/** The timestamp of the last tick, and the value of `performance.now()` when that tick was due. */
let [lastTimestampMs, lastDueMs] = [0, 0];
/** The same two values for the tick that is waiting for the page. */
let due: [timestampMs: number, nowMs: number] | undefined;
let [totalSeconds, sleepSeconds] = [0, 0];
/**
 * Cancel the requests for the next tick, of which the first to fire wins. A new request does not
 * rely on an earlier one, because that may belong to a fake clock of a test that has ended.
 */
const cancels: (() => void)[] = [];
const cancelRequests = () => cancels.splice(0).forEach((cancel) => cancel());

/** The page's clock. It stops while the tab is hidden. */
export const pageClock: Clock = {
  subscribe(listener) {
    listeners.set(listener, false);
    globalThis.document?.addEventListener("visibilitychange", restart);
    wake();
    return () => {
      listeners.delete(listener);
      if (listeners.size) return;
      globalThis.document?.removeEventListener("visibilitychange", restart);
      restart();
    };
  },
  wake,
};

/**
 * Calls a function once the page is quiet, or at once in a test: `act` and fake timers, which have
 * a `clock` in Vitest, Jest and Sinon, expect their effects synchronously.
 */
function whenPageIsQuiet(callback: () => void): void {
  const { IS_REACT_ACT_ENVIRONMENT } = globalThis as { IS_REACT_ACT_ENVIRONMENT?: boolean };
  if (IS_REACT_ACT_ENVIRONMENT || "clock" in setTimeout) callback();
  else whenQuiet(callback);
}

/** Like `setTimeout`, for a timer that updates React. Returns the function that cancels it. */
export function afterDelay(delayMs: number, callback: () => void): () => void {
  let isWanted = true;
  const id = setTimeout(() => whenPageIsQuiet(() => isWanted && callback()), delayMs);
  return () => {
    isWanted = false;
    clearTimeout(id);
  };
}

function wake(): void {
  request(1);
}

function restart(): void {
  [totalSeconds, due] = [0, undefined];
  for (const listener of listeners.keys()) listeners.set(listener, false);
  cancelRequests();
  wake();
}

/** Asks for a tick `frames` frames from now. */
function request(frames: number): void {
  if (!listeners.size || globalThis.document?.visibilityState === "hidden") return;
  if (frames > 1 || typeof requestAnimationFrame !== "function") {
    const delayMs = frames * FRAME_MS;
    // At least `delayMs` has passed, even in a test that fakes timers but not `performance`.
    const id = setTimeout(
      () => onDue(lastTimestampMs + Math.max(delayMs, performance.now() - lastDueMs)),
      delayMs,
    );
    cancels.push(clearTimeout.bind(undefined, id));
  } else cancels.push(cancelAnimationFrame.bind(undefined, requestAnimationFrame(onDue)));
}

function onDue(timestampMs: number): void {
  cancelRequests();
  due = [timestampMs, performance.now()];
  whenPageIsQuiet(tick);
}

function tick(): void {
  if (!due) return;
  const [timestampMs, dueMs] = due;
  const elapsed = clamp(
    (timestampMs - lastTimestampMs) / 1000,
    0,
    sleepSeconds + MAX_DELAY_SECONDS,
  );
  // The next tick makes up for a short wait. A long wait is dropped, so that games do not race.
  const waitedMs = performance.now() - dueMs;
  const droppedMs = waitedMs > 1000 * MAX_DELAY_SECONDS ? waitedMs : 0;
  [lastTimestampMs, lastDueMs, due] = [timestampMs + droppedMs, dueMs + droppedMs, undefined];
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
  request(Math.ceil((1000 * sleepSeconds) / FRAME_MS) || 1);
}
