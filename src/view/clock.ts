import { MAX_FRAME_SECONDS, TYPICAL_FRAME_SECONDS } from "../game/clock.js";

/** Receives the seconds since its last frame, and the milliseconds of work that it may do. */
export type FrameListener = (seconds: number, budget: number) => void;

/** The work that all listeners together may do in a frame, which leaves time to draw. */
const FRAME_BUDGET_MS = 8;

/** Each listener, with the time of its last frame. */
const listeners = new Map<FrameListener, number | undefined>();
let cancelFrame: (() => void) | undefined;

/** Calls the listener on each animation frame while the tab is visible, until it is cancelled. */
export function onEachFrame(listener: FrameListener): () => void {
  listeners.set(listener, undefined);
  document.addEventListener("visibilitychange", restart);
  requestFrame();
  return () => {
    listeners.delete(listener);
    if (listeners.size) return;
    document.removeEventListener("visibilitychange", restart);
    restart();
  };
}

function restart(): void {
  cancelFrame?.();
  cancelFrame = undefined;
  for (const listener of listeners.keys()) listeners.set(listener, undefined);
  requestFrame();
}

function requestFrame(): void {
  if (cancelFrame || !listeners.size || document.visibilityState === "hidden") return;
  if (typeof requestAnimationFrame === "function") {
    const id = requestAnimationFrame(runFrame);
    cancelFrame = () => cancelAnimationFrame(id);
  } else {
    const id = setTimeout(() => runFrame(Date.now()), 1000 * TYPICAL_FRAME_SECONDS);
    cancelFrame = () => clearTimeout(id);
  }
}

function runFrame(now: number): void {
  cancelFrame = undefined;
  requestFrame();
  for (const [listener, last] of listeners) {
    listeners.set(listener, now);
    const seconds =
      last === undefined ? TYPICAL_FRAME_SECONDS : Math.min((now - last) / 1000, MAX_FRAME_SECONDS);
    listener(seconds, FRAME_BUDGET_MS / listeners.size);
  }
}
