import { catalogue, createWorld } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { findPattern } from "../../../src/core/catalogue/find-pattern.js";

test.each([
  ["Gosper Glider Gun", "gosper-glider-gun"],
  [" R_Pentomino ", "r-pentomino"],
  ["LWSS", "spaceship"],
  ["Kok’s galaxy", "koks-galaxy"],
  ["space filler", "max"],
])("%j is %s", (text, name) => {
  expect(findPattern(text).name).toBe(name);
});

test("each title of a Life pattern is a name too", () => {
  for (const { title, name, rule } of catalogue)
    if (!rule) expect(findPattern(title).name).toBe(name);
});

test.each([
  ["pulsr", "pulsar"],
  ["gilder", "glider"],
  ["gospers gun", "gosper-gun"],
  ["pentadecathalon", "pentadecathlon"],
])("%j is nearest to %s", (text, name) => {
  expect(() => findPattern(text)).toThrow(`The nearest names are ${name},`);
});

test.each(["constructor", "__proto__", "404 not found", "hello!"])("%j is unknown", (text) => {
  expect(() => findPattern(text)).toThrow(expect.objectContaining({ code: "unknown-pattern" }));
});

test.each(["snark", "Sir Robin"])("%j is pointed to the library", (text) => {
  expect(() => findPattern(text)).toThrow('patterns are in "react-lifeboard/patterns": import');
});

test("empty text is called that", () => {
  expect(() => findPattern(" ")).toThrow("no text");
});

test("a file's text is read as a file, faults and all", () => {
  expect(findPattern("3o!").population).toBe(3);
  expect(() => findPattern("3o$%!")).toThrow(/Line 1, column 4/);
});

test("options win over the board that a name brings", () => {
  const world = createWorld({ pattern: "gosper-glider-gun", edges: "dead", width: 50, height: 20 });
  expect(world).toMatchObject({ edges: "dead", width: 50, height: 20 });
});

test.each(["Block\n.*.\n***", 'block = [".*.", "***"]'])(
  "the title of %j is not a name",
  (text) => {
    expect(findPattern(text)).toMatchObject({ width: 3, height: 2 });
  },
);

test.each(["~%~\n~~%\n%%%", "two\nlines", "[0, 1, 0]"])("%j is offered no names", (text) => {
  expect(() => findPattern(text)).toThrow(expect.objectContaining({ code: "invalid-pattern" }));
});
