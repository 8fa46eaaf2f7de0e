import "@testing-library/jest-dom/vitest";
import { cleanup } from "@testing-library/react";
import { afterEach, beforeEach, expect, vi } from "vitest";

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

// The library must not log in users' tests, so any warning fails the test that caused it.
let warnings;
beforeEach(() => {
  warnings = [];
  for (const level of ["error", "warn"]) {
    vi.spyOn(console, level).mockImplementation((...parts) => warnings.push(parts.join(" ")));
  }
});

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  // This comes last, because removing a spy on a fake timer function puts the fake back.
  vi.useRealTimers();
  expect(warnings).toEqual([]);
});
