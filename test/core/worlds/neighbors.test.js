import fc from "fast-check";
import { createWorld, jump } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { referenceStep } from "../../support/reference.js";
import { anySeed, forAll, scatter, worldOf } from "./support.js";
import { cellsOf } from "../../support/cells.js";

/**
 * Checks each neighbor count against the reference, by stepping it under a rule that has only that
 * count.
 */
function expectCounts(world, board, letter, { x, y, width, height }) {
  const places = scatter(width, height, 1, 1).map((cell) => [x + cell[0], y + cell[1]]);
  for (let count = 1; count <= 8; count++) {
    const rule = `B${count}/S${count}${letter}`;
    expect(places.filter((cell) => world.neighbors(...cell) === count)).toEqual(
      referenceStep(cellsOf(world), { ...board, rule }),
    );
  }
}

test.each([
  ...["torus", "dead", "alive", "sphere", "klein", "cross-surface"].map((edges) => [edges, ""]),
  ["torus", ":T6+2,6", { shift: 2 }],
  ["torus", ":T6,6-1", { shift: -1, sideways: true }],
  ["klein", ":K6,6*+1", { shift: 1, sideways: true }],
])(
  "neighbor counts on %s%s match the reference, after edits and after steps",
  (edges, suffix, twist) => {
    const size = { width: 6, height: 6 };
    forAll(9, anySeed, fc.constantFrom("", "H", "V"), fc.nat(3), (seed, letter, generations) => {
      const options = { rule: `B2/S23${letter}${suffix}`, edges, ...size };
      const world = worldOf(scatter(6, 6, seed), options).step(generations);
      expectCounts(world, { edges, ...size, ...twist }, letter, { x: 0, y: 0, ...size });
    });
  },
);

test.each([1, 32, 33, 126, 128])(
  "neighbor counts wrap on a torus %i cells wide, wherever its words end",
  (width) => {
    const board = { edges: "torus", width, height: 3 };
    const world = worldOf(scatter(width, 3, 123_456), board).step();
    expectCounts(world, board, "", { x: 0, y: 0, ...board });
  },
);

test("neighbor counts on the plane match the reference, in tiles and in a tree", async () => {
  const start = worldOf(
    scatter(12, 12, 123_456).map(([x, y]) => [x - 6, y - 6]),
    { edges: "infinite" },
  );
  for (const world of [start.step(8), await jump(start, 8)]) {
    expectCounts(world, {}, "", { x: -16, y: -16, width: 32, height: 32 });
    expect(world.neighbors(2 ** 40, 0)).toBe(0);
  }
});

test("cells in the hidden margin count as neighbors", () => {
  const column = [1, 2, 3].map((y) => [0, y]);
  const world = worldOf(column, { edges: "margin", width: 5, height: 5 }).step();
  expect([world.population, world.neighbors(0, 2), world.neighbors(0, 1)]).toEqual([2, 2, 3]);
});

test("a position that is not a cell of the board has 0 neighbors", () => {
  const world = createWorld({ edges: "alive", width: 4, height: 4 });
  expect([-1, 4, 0.5, NaN, 0].map((x) => world.neighbors(x, 0))).toEqual([0, 0, 0, 0, 5]);
});
