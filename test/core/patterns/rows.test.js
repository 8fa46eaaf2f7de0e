import { createWorld } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { findPattern } from "../../../src/core/catalogue/find-pattern.js";

const rowsOf = (digits) => digits.split(" ").map((row) => [...row].map(Number));
const GLIDER = rowsOf("010 001 111");

test.each([
  ["numbers", GLIDER],
  ["booleans", GLIDER.map((row) => row.map(Boolean))],
  ["typed arrays", GLIDER.map((row) => Uint8Array.from(row))],
  ["unequal length", rowsOf("01 001 111")],
  ["a frozen array", Object.freeze(GLIDER.map((row) => Object.freeze([...row])))],
])("accepts rows of %s", (_, pattern) => {
  expect(String(createWorld({ pattern }))).toBe(".O.\n..O\nOOO");
});

test("the box is the whole array, so a board of its size keeps every cell in place", () => {
  const pattern = rowsOf("0000 1100 0000");
  expect(String(createWorld({ pattern, width: 4, height: 3 }))).toBe("....\nOO..\n....");
  expect(findPattern([[], [0, 0], []])).toMatchObject({ width: 2, height: 3, population: 0 });
  expect(createWorld({ pattern: [] }).population).toBe(0);
});

test.each([
  [rowsOf("10 21 02"), /patternFromCells/],
  [[[0, -1]], /patternFromCells/],
  [[{ x: 1, y: 0 }], /^Row 1 .*patternFromCells/],
  [rowsOf("010 002"), /^Row 2, column 3 is 2\. A cell is 0, 1/],
  [[[0, "1"]], /^Row 1, column 2 is "1"/],
  [[[0, null]], /^Row 1, column 2 is null/],
  [[new Array(3)], /^Row 1, column 1 is undefined/],
  [[[[1]]], /^Row 1, column 1 is of type object/],
  [[0, 1, 0], /^Row 1 is 0, not an array/],
  [[[1], null], /^Row 2 is null/],
  [new Uint8Array(4), /an array of rows/],
])("rejects %j", (pattern, message) => {
  expect(() => createWorld({ pattern })).toThrow(
    expect.objectContaining({ code: "invalid-pattern", message: expect.stringMatching(message) }),
  );
});

test("rejects rows larger than the largest board before it reads any cell", () => {
  const pattern = new Array(100_000).fill(new Uint8Array(100_000));
  expect(() => createWorld({ pattern })).toThrow(expect.objectContaining({ code: "too-large" }));
});
