import fc from "fast-check";
import { createWorld, patternFromCells, soup } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { shapeOf } from "../../support/reference.js";

test("a pattern holds its cells, whatever their order and despite duplicates", () => {
  const place = fc.oneof(fc.integer({ min: -4, max: 4 }), fc.integer());
  fc.assert(
    fc.property(fc.array(fc.tuple(place, place), { maxLength: 60, size: "max" }), (cells) => {
      const distinct = [...new Map(cells.map((cell) => [String(cell), cell])).values()];
      const pattern = patternFromCells(cells);
      expect(pattern.population).toBe(distinct.length);
      expect(shapeOf(createWorld({ pattern }).cells())).toEqual(shapeOf(distinct));
    }),
    { seed: 1 },
  );
});

test("a cell must have integer coordinates", () => {
  expect(() => patternFromCells([[0.5, 0]])).toThrow(/whole number/);
});

test("a soup is determined by its seed, and has about the requested density", () => {
  const size = { width: 100, height: 100 };
  expect(soup(size)).toEqual(soup({ ...size, seed: 1 }));
  expect(soup(size)).not.toEqual(soup({ ...size, seed: 2 }));
  expect(soup({ ...size, density: 0.2 }).population / 10_000).toBeCloseTo(0.2, 1);
  expect([0, 1].map((density) => soup({ ...size, density }).population)).toEqual([0, 10_000]);
});

test.each([{ width: 0 }, { density: 2 }, { seed: 0.5 }])("soup rejects %j", (option) => {
  expect(() => soup({ width: 4, height: 4, ...option })).toThrow(Object.keys(option)[0]);
});
