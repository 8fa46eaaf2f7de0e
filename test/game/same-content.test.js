import { expect, test, vi } from "vitest";
import { sameContent } from "../../src/game/same-content.js";

const makeRows = () =>
  Array.from({ length: 30 }, (_, y) => Array.from({ length: 30 }, (_, x) => (x * y) % 2));

test("rows are the same until one cell or one length differs", () => {
  expect(sameContent({ pattern: makeRows() }, { pattern: makeRows() })).toBe(true);
  expect(sameContent(makeRows(), makeRows().with(29, makeRows()[29].with(29, 0)))).toBe(false);
  expect(sameContent(makeRows(), makeRows().slice(1))).toBe(false);
});

test("an inline rule is compared by its answers, and the rule in use is asked only once", () => {
  const shift = (neighbor) => vi.fn((_, neighbors) => neighbors[neighbor]);
  const inUse = shift(3);
  expect([3, 3, 4].map((neighbor) => sameContent(inUse, shift(neighbor)))).toEqual([
    true,
    true,
    false,
  ]);
  expect(inUse).toHaveBeenCalledTimes(512);
});
