// The name, author and comments that are given when a world is saved.
import { exportRle } from "react-lifeboard";
import { createWorld, formatPattern, parsePattern, readPattern } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { expectRefusal } from "../worlds/support.js";

const opened = parsePattern("#N Glider\n#O Richard Guy\n#C One\n#C Two\nbo$2bo$3o!");
const world = createWorld({ pattern: opened, edges: "bounce", width: 9, height: 9 }).step(4);

test("exportRle writes the notes of a Pattern, and everything else from the world", async () => {
  expect(await readPattern(exportRle(world, opened))).toEqual({
    ...(await readPattern(exportRle(world))),
    name: "Glider",
    author: "Richard Guy",
    comments: ["One", "Two"],
  });
});

test("each given note replaces only the matching note of a Pattern", () => {
  expect(formatPattern(opened, "plaintext", { name: "Mine", comments: [] })).toBe(
    "!Name: Mine\n!Author: Richard Guy\n!\n.O.\n..O\nOOO\n",
  );
});

test.each([
  [{ name: 5 }, /name must be text, not 5/],
  [{ comments: "One" }, /comments must be an array of strings, not "One"/],
])("rejects the notes %j", (notes, message) =>
  expectRefusal(() => exportRle(world, notes), "invalid-option", message),
);
