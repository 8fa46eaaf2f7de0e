// The clock on a page whose other work takes a simulated time between two tasks.
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";

let nowMs, tasks, frames, pageClock;

beforeEach(async () => {
  vi.resetModules();
  ({ pageClock } = await import("../../src/view/clock.js"));
  [nowMs, tasks, frames] = [0, [], []];
  vi.spyOn(performance, "now").mockImplementation(() => nowMs);
  vi.stubGlobal("setImmediate", (task) => tasks.push(task));
  vi.stubGlobal("requestAnimationFrame", (frame) => frames.push(frame));
  vi.stubGlobal("cancelAnimationFrame", () => (frames = []));
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.resetModules();
});

/** Runs the page for some seconds. The host takes `busyMs` before each task. */
function run(seconds, busyMs) {
  for (const endMs = nowMs + 1000 * seconds; nowMs < endMs;) {
    nowMs += tasks.length ? busyMs : 16;
    (tasks.shift() ?? frames.shift())(nowMs);
  }
}

function recordTicks() {
  const ticks = [];
  onTestFinished(pageClock.subscribe(({ seconds }) => void ticks.push({ atMs: nowMs, seconds })));
  return ticks;
}

test("no tick interrupts a busy page, and the lost time is not made up", () => {
  const ticks = recordTicks();
  run(0.1, 0);
  const { length } = ticks;
  run(0.9, 5);
  expect(ticks).toHaveLength(length);
  run(0.1, 0);
  expect(ticks.length).toBeGreaterThan(length + 3);
  expect(Math.max(...ticks.map(({ seconds }) => seconds))).toBeLessThan(0.04);
});

test("on a page that is always busy, the clock mostly ticks, and once waits for 8 seconds", () => {
  const ticks = recordTicks();
  run(64, 5);
  const gapsMs = ticks.slice(1).map(({ atMs }, index) => atMs - ticks[index].atMs);
  expect(Math.max(...gapsMs)).toBeCloseTo(8000, -2);
  expect(ticks.reduce((sum, { seconds }) => sum + seconds, 0)).toBeGreaterThan(32);
});
