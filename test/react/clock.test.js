// The clock that all games of a page share.
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { pageClock } from "../../src/view/clock.js";

beforeEach(() => void vi.useFakeTimers());

function listen(listener) {
  const spy = vi.fn(listener);
  onTestFinished(pageClock.subscribe(spy));
  return spy;
}

test("four listeners share the time budget equally", () => {
  const first = listen();
  vi.advanceTimersToNextFrame();
  const [{ budgetMs }] = first.mock.lastCall;
  const all = [first, listen(), listen(), listen()];
  vi.advanceTimersToNextFrame();
  expect(all.map(({ mock }) => mock.lastCall[0].budgetMs)).toEqual(Array(4).fill(budgetMs / 4));
});

test("an error in one listener is thrown, and does not stop the others", () => {
  listen().mockImplementationOnce(() => {
    throw new Error("The app's callback failed.");
  });
  const other = listen();
  expect(() => vi.advanceTimersToNextFrame()).toThrow("callback failed");
  other.mockClear();
  vi.advanceTimersToNextFrame();
  expect(other).toHaveBeenCalledOnce();
});

test("a new listener is called although an earlier one waits for a fake clock that is gone", () => {
  listen();
  vi.advanceTimersByTime(100);
  vi.useRealTimers();
  vi.useFakeTimers();
  const later = listen();
  vi.advanceTimersToNextFrame();
  expect(later).toHaveBeenCalledOnce();
});
