import { expect, test, vi } from "vitest";
import { sameContent } from "../../src/game/same-content.js";

const makeRows = () =>
  Array.from({ length: 30 }, (_, y) => Array.from({ length: 30 }, (_, x) => (x * y) % 2));

test("arrays of rows are equal unless a cell or a length differs", () => {
  expect(sameContent({ pattern: makeRows() }, { pattern: makeRows() })).toBe(true);
  expect(sameContent(makeRows(), makeRows().with(29, makeRows()[29].with(29, 0)))).toBe(false);
  expect(sameContent(makeRows(), makeRows().slice(1))).toBe(false);
});

test("rule functions are compared by their results, and each is evaluated only once", () => {
  const shift = (neighbor) => vi.fn((_, neighbors) => neighbors[neighbor]);
  const inUse = shift(3);
  expect([3, 3, 4].map((neighbor) => sameContent(inUse, shift(neighbor)))).toEqual([
    true,
    true,
    false,
  ]);
  expect(inUse).toHaveBeenCalledTimes(512);
});
