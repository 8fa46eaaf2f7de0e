// The files in saved/ were written by the first release, and must open in every later one.
// Add to them, but never change them.
import { readFileSync } from "node:fs";
import { createWorld, decodeWorld, formatPattern } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { shapeOf } from "../../support/reference.js";
import { drawn, factsOf } from "./helpers.js";

const saved = (name) => readFileSync(new URL(`saved/${name}`, import.meta.url), "utf8");
const placed = (picture, left, top) => drawn(picture).map(([x, y]) => [x + left, y + top]);

const GLIDER = ".O. ..O OOO";
const USUAL = { generation: 4, rule: "B3/S23", width: 9, height: 7, cells: placed(GLIDER, 4, 3) };

test.each([
  ["torus", { edges: "torus" }, ":T9,7"],
  ["klein", { edges: "klein", rule: "B36/S23", height: 8, cells: placed(GLIDER, 4, 4) }, "8*+1"],
  ["margin", { edges: "margin" }, "margin 5"],
  ["plane", { edges: "infinite", cells: placed(GLIDER, -4_999_999_999, 71) }, "9 by 7"],
  [
    "hexagons",
    {
      edges: "bounce",
      rule: "B2/S34H",
      width: 11,
      height: 11,
      cells: placed("O . .O . ..O", 4, 3),
    },
    "bounce",
  ],
])("%s opens from its RLE and from its share string", (name, facts, board) => {
  for (const world of [
    createWorld({ pattern: saved(`${name}.rle`) }),
    decodeWorld(saved(`${name}.link`)),
  ]) {
    expect(factsOf(world)).toEqual({ ...USUAL, ...facts });
    expect(formatPattern(world, "rle")).toContain(board);
  }
});

test.each(["klein.cells", "klein.lif"])("%s opens with its cells and rule", (name) => {
  const world = createWorld({ pattern: saved(name) });
  expect([shapeOf(world.cells()), world.rule]).toEqual([drawn(GLIDER), "B36/S23"]);
});
