// Moving a pattern on a torus or tube changes neither `identify` nor `census`.
import fc from "fast-check";
import { census, createWorld, identify } from "react-lifeboard/core";
import * as library from "react-lifeboard/patterns";
import { describe, expect, test } from "vitest";
import { EXHAUSTIVE } from "../../support/tags.js";
import { anySeed, forAll, scatter, worldOf } from "../worlds/support.js";
import { cellsOf } from "../../support/cells.js";

const wrap = (value, size) => ((value % size) + size) % size;

/** Returns a world with the cells moved by `dx` and `dy`, wrapping around the seams. */
function place(cells, board, dx, dy) {
  const across = (x) => (board.edges === "tube" ? x : wrap(x, board.width));
  return worldOf(
    cells.map(([x, y]) => [across(x + dx), wrap(y + dy, board.height)]),
    board,
  );
}

function shapeOf(pattern, phase = 0) {
  const world = createWorld({ pattern, edges: "infinite" }).step(phase);
  return cellsOf(world).map(([x, y]) => [x - world.bounds.x, y - world.bounds.y]);
}

const typesIn = (world) => census(world).map((entry) => ({ ...entry, objects: undefined }));

const ROOMY = { edges: "torus", width: 120, height: 120 };
/** A gun or the reflector fills more than half of this board. */
const SNUG = { edges: "torus", width: 44, height: 34 };
const TUBE = { edges: "tube", height: 50 };

const KNOWN = [
  ["queenBeeShuttle", 0, "oscillator", 30],
  ["gosperGliderGun", 12, "gun", 30],
  ["toadFlipper", 55, "oscillator", 60],
  ["loaflipflop", 0, "oscillator", 15],
  ["reflector", 0, "oscillator", 60],
];

describe.each(KNOWN)("%s", (name, phase, kind, period) => {
  const cells = shapeOf(library[name], phase);
  const turned = cells.map(([x, y]) => [y, x]);

  function expectWhole(world) {
    expect(identify(world)).toMatchObject({ kind, period, since: 0 });
    const entries = census(world);
    expect(entries).toMatchObject([{ kind, period, count: 1 }]);
    expect(entries[0].objects[0].cells.map(String).sort()).toEqual(
      cellsOf(world).map(String).sort(),
    );
  }

  test("is found as one object with the seam at its column 4 or 12", () => {
    expectWhole(place(cells, ROOMY, -4, 9));
    expectWhole(place(turned, TUBE, 0, -12));
  });

  test("is found as one object wherever the seam is", EXHAUSTIVE, () => {
    for (let at = 0; at < 40; at++) {
      expectWhole(place(cells, ROOMY, -at, -at));
      expectWhole(place(cells, { ...SNUG, height: 44 }, -at, -at));
      expectWhole(place(turned, TUBE, at, -at));
    }
  });
});

test("a wide gap inside a gun is not mistaken for the space around it", () => {
  // The gun has gaps of 8 and 9 columns, and the board leaves 8 beside it.
  const world = place(shapeOf("gosper-glider-gun"), SNUG, -20, -3);
  expect(identify(world)).toMatchObject({ kind: "gun", period: 30, since: 0 });
});

test("an object's bounds are on the board, unless it lies across a seam", () => {
  const cells = [...shapeOf("block"), ...shapeOf("beehive").map(([x, y]) => [x + 9, y])];
  const bounds = census(place(cells, SNUG, -6, 5)).map(({ objects }) => objects[0].bounds);
  expect(bounds).toEqual([
    { x: 38, y: 5, width: 2, height: 2 },
    { x: 3, y: 5, width: 4, height: 3 },
  ]);
});

const anyMove = fc.integer({ min: -200, max: 200 });
const anyAge = fc.integer({ min: 0, max: 40 });

describe.each([
  ["Conway's rule", "B3/S23"],
  ["hexagons", "B2/S34H"],
  ["an isotropic rule", "B3/S23-a4ei6"],
  ["dying cells", "345/2/4"],
  ["a long range", "R2,C0,M1,S6..11,B7..9,NM", [SNUG]],
])("under %s", (family, rule, boards = [SNUG, TUBE]) => {
  const options = family === "Conway's rule" ? {} : EXHAUSTIVE;

  test.for(boards)("moving the cells on a $edges changes no result", options, (edges) => {
    const board = { ...edges, rule };
    forAll(4, anySeed, anyAge, anyMove, anyMove, (seed, age, dx, dy) => {
      const cells = cellsOf(worldOf(scatter(6, 6, seed), { edges: "infinite" }).step(age));
      const [here, there] = [place(cells, board, 10, 10), place(cells, board, dx, dy)];
      const watch = { maxGenerations: 70 };
      expect(identify(there, watch)).toEqual(identify(here, watch));
      expect(typesIn(there)).toEqual(typesIn(here));
    });
  });

  test("moving the cells does not change the census of a full torus", EXHAUSTIVE, () => {
    const board = { ...SNUG, rule };
    forAll(4, anySeed, anyMove, anyMove, (seed, dx, dy) => {
      const cells = cellsOf(worldOf(scatter(44, 34, seed), SNUG).step(150));
      expect(typesIn(place(cells, board, dx, dy))).toEqual(typesIn(place(cells, board, 0, 0)));
    });
  });
});

test("a puffer that reaches around a tube is identified the same at any offset", EXHAUSTIVE, () => {
  const world = createWorld({ pattern: library.pulsarsInATube });
  const board = { edges: "tube", height: world.height, rule: world.rule };
  for (let dy = 0; dy < world.height; dy += 3)
    expect(identify(place(cellsOf(world), board, 0, dy))).toEqual(identify(world));
});
