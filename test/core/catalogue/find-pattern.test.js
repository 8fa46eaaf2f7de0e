import { catalogue, createWorld } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { findPattern } from "../../../src/core/catalogue/find-pattern.js";

test.each([
  ["Gosper Glider Gun", "gosper-glider-gun"],
  [" R_Pentomino ", "r-pentomino"],
  ["LWSS", "spaceship"],
  ["Kok’s galaxy", "koks-galaxy"],
  ["space filler", "max"],
])("the name %j finds %s", (text, name) => {
  expect(findPattern(text).name).toBe(name);
});

test("the title of each pattern under Conway's rule also works as its name", () => {
  for (const { title, name, rule } of catalogue)
    if (!rule) expect(findPattern(title).name).toBe(name);
});

test.each([
  ["pulsr", "pulsar"],
  ["gilder", "glider"],
  ["gospers gun", "gosper-gun"],
  ["pentadecathalon", "pentadecathlon"],
])("the misspelled name %j suggests %s first", (text, name) => {
  expect(() => findPattern(text)).toThrow(`The nearest names are ${name},`);
});

test.each(["constructor", "__proto__", "404 not found", "hello!"])(
  "%j is rejected as an unknown pattern",
  (text) => {
    expect(() => findPattern(text)).toThrow(expect.objectContaining({ code: "unknown-pattern" }));
  },
);

test.each(["snark", "Sir Robin"])("the error for %j points to the pattern library", (text) => {
  expect(() => findPattern(text)).toThrow('patterns are in "react-lifeboard/patterns": import');
});

test("the error for blank text says that there is no text", () => {
  expect(() => findPattern(" ")).toThrow("no text");
});

test("a file's text is parsed as a file, and its errors give a position", () => {
  expect(findPattern("3o!").population).toBe(3);
  expect(() => findPattern("3o$%!")).toThrow(/Line 1, column 4/);
});

test("options override the default board of a built-in pattern", () => {
  const world = createWorld({ pattern: "gosper-glider-gun", edges: "dead", width: 50, height: 20 });
  expect(world).toMatchObject({ edges: "dead", width: 50, height: 20 });
});

test.each(["Block\n.*.\n***", 'block = [".*.", "***"]'])(
  "the title in %j is not taken for a pattern's name",
  (text) => {
    expect(findPattern(text)).toMatchObject({ width: 3, height: 2 });
  },
);

test.each(["~%~\n~~%\n%%%", "two\nlines", "[0, 1, 0]"])(
  "%j is rejected as an invalid pattern, and not as an unknown name",
  (text) => {
    expect(() => findPattern(text)).toThrow(expect.objectContaining({ code: "invalid-pattern" }));
  },
);
