import { expect, test, vi } from "vitest";
import { lazy } from "../../src/core/lazy.js";
import { createLoader } from "../../src/game/loader.js";

/** Requests a module whose fetch always fails. */
function requestOffline() {
  const timers = new Set();
  const source = lazy("the engine", () => Promise.reject(new TypeError("Failed to fetch")));
  const loader = createLoader({ engine: source }, (retry, delayMs) => {
    const timer = { retry, delayMs };
    timers.add(timer);
    return () => timers.delete(timer);
  });
  const nextTimer = () => vi.waitUntil(() => [...timers][0], { interval: 1 });
  return { loader, timers, nextTimer, cancel: loader.request("engine") };
}

test("the delay between retries doubles from one second to at most thirty", async () => {
  const { timers, nextTimer } = requestOffline();
  for (const seconds of [1, 2, 4, 8, 16, 30, 30]) {
    const { retry, delayMs } = await nextTimer();
    expect(delayMs).toBe(1000 * seconds);
    timers.clear();
    retry();
  }
});

test("canceling the last request stops the retries and clears the error", async () => {
  const { loader, timers, nextTimer, cancel } = requestOffline();
  await nextTimer();
  expect(loader.getState().errors.engine.code).toBe("not-loaded");
  cancel();
  expect([timers.size, loader.getState().errors.engine]).toEqual([0, undefined]);
});
