// Stubs for the browser features that jsdom lacks.
import { act } from "@testing-library/react";
import { vi } from "vitest";

export const advance = (milliseconds) => act(() => vi.advanceTimersByTime(milliseconds));

/**
 * Returns a function that reports all boards as in or out of view. Several arguments become several
 * entries of one report.
 */
export function stubIntersections() {
  const observers = new Set();
  vi.stubGlobal(
    "IntersectionObserver",
    class {
      constructor(callback) {
        this.callback = callback;
      }
      observe() {
        observers.add(this);
      }
      disconnect() {
        observers.delete(this);
      }
    },
  );
  return (...changes) => {
    const entries = changes.map((isIntersecting) => ({ isIntersecting }));
    act(() => observers.forEach(({ callback }) => callback(entries)));
  };
}

export function stubMedia(feature) {
  vi.stubGlobal("matchMedia", (query) => ({ matches: query.includes(feature) }));
}

/**
 * Simulates a display with the given refresh rate. Returns a function that runs it for a number of
 * seconds.
 */
export function stubDisplay(hertz) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  const waiting = new Map();
  let nextId = 1;
  vi.stubGlobal("requestAnimationFrame", (callback) => {
    waiting.set(nextId, callback);
    return nextId++;
  });
  vi.stubGlobal("cancelAnimationFrame", (id) => waiting.delete(id));

  return (seconds) => {
    for (let frame = 0; frame < seconds * hertz; frame++) {
      advance(1000 / hertz);
      const due = [...waiting.values()];
      waiting.clear();
      act(() => due.forEach((callback) => callback(performance.now())));
    }
  };
}
