// The files in saved/ were written by a release, and must open in every later one.
// Add to them, but never change them.
import { readFileSync } from "node:fs";
import { createWorld, decodeWorld, formatPattern } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { shapeOf, statesOf } from "../../support/reference.js";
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

const alive = (left, top) => placed(GLIDER, left, top).map((cell) => [...cell, 1]);

test.each([
  [
    "states",
    "345/2/60",
    "dead",
    [
      [2, 3, 1],
      [3, 3, 2],
      [5, 3, 59],
    ],
  ],
  [
    "colors",
    "QuadLife",
    "dead",
    [
      [2, 3, 1],
      [3, 3, 2],
      [5, 3, 4],
    ],
  ],
  ["range", "R2,C3,M0,S4..10,B5..8,NC", "torus", alive(3, 2)],
  ["isotropic", "B2-a/S12", "torus", alive(3, 2)],
  ["tube", "B3/S23", "tube", alive(4, 3)],
])("%s opens from its RLE and from its share string of version 2", (name, rule, edges, cells) => {
  for (const world of [
    createWorld({ pattern: saved(`${name}.rle`) }),
    decodeWorld(saved(`${name}.link`)),
  ]) {
    expect(world).toMatchObject({ rule, edges, width: 9, height: 7 });
    expect(statesOf(world)).toEqual(cells);
  }
});
