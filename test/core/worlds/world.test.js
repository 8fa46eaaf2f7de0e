import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createWorld, soup } from "react-lifeboard/core";
import {
  anySeed,
  expectCells,
  expectRefusal,
  forAll,
  moved,
  onBothKernels,
  scatter,
  worldOf,
} from "./support.js";
import { cellsOf } from "../../support/cells.js";

const KINDS = ["torus", "alive", "bounce", "margin", "infinite"];

onBothKernels("a world", () => {
  it.each(KINDS)("is not changed by step or set, on %s edges", (edges) => {
    const start = createWorld({ pattern: soup({ width: 37, height: 21 }), edges });
    const worlds = [start, start.step(), start.step(6)];
    const before = worlds.map(cellsOf);
    for (const world of worlds) {
      world.step(3);
      world.set(cellsOf(world), 0).step();
      world.set([[0, 0]], 1).step();
    }
    worlds.forEach((world, index) => expectCells(world, before[index]));
    expect(worlds.map((world) => world.generation)).toEqual([0, 1, 6]);
    expectCells(start.step(6), before[2]);
  });
});

describe.each(KINDS)("the cells of a world, on %s", (edges) => {
  const anyBoard = fc.record({
    edges: fc.constant(edges),
    width: fc.integer({ min: 1, max: 70 }),
    height: fc.integer({ min: 1, max: 12 }),
    margin: fc.integer({ min: 0, max: 40 }),
  });

  it("are those that were set", () => {
    forAll(25, anyBoard, anySeed, anySeed, (board, seed, otherSeed) => {
      const drawn = scatter(board.width, board.height, seed);
      const erased = scatter(board.width, board.height, otherSeed, 0.8);
      const world = worldOf(drawn.toReversed(), board).set(new Set(erased), 0);
      const gone = new Set(erased.map(String));
      const left = drawn.filter((cell) => !gone.has(String(cell)));
      expectCells(world, left);
      const places = moved(scatter(board.width + 2, board.height + 2, 1, 1), -1, -1);
      expect(places.filter(([x, y]) => world.get(x, y) === 1)).toEqual(left);
    });
  });

  it("are counted in blocks", () => {
    forAll(15, anyBoard, anySeed, fc.constantFrom(1, 2, 8, 64), (board, seed, side) => {
      const world = worldOf(scatter(board.width, board.height, seed), board).step();
      const [expected, found] = [{}, {}];
      const addTo = (counts) => (column, row, count) => {
        counts[[column, row]] = (counts[[column, row]] ?? 0) + count;
      };
      for (const [x, y] of world.cells())
        addTo(expected)(Math.floor(x / side), Math.floor(y / side), 1);
      world.forEachBlock(side, addTo(found));
      expect(found).toEqual(expected);
    });
  });

  it("read as dead at fractional and distant coordinates", () => {
    const world = worldOf([[0, 0]], { edges, width: 4, height: 4 });
    for (const x of [0.5, NaN, Infinity, 2 ** 32, -(2 ** 37)]) expect(world.get(x, 0)).toBe(0);
  });
});

describe("a world", () => {
  const board = createWorld({ width: 4, height: 3 });

  it("prints its board, or on the plane its bounds", () => {
    const cells = [
      [1, 0],
      [2, 1],
    ];
    expect(String(board.set(cells, 1))).toBe(".O..\n..O.\n....");
    expect(String(worldOf(cells, { edges: "infinite" }))).toBe("O.\n.O");
    expect(String(createWorld({ edges: "infinite" }))).toBe("");
  });

  it("keeps its generation after an edit, and returns itself from step(0)", () => {
    expect(board.step(7).set([[1, 1]], 1).generation).toBe(7);
    expect(board.step(0)).toBe(board);
  });

  it("takes about one bit per cell", () => {
    expect((createWorld({ width: 1024, height: 1024 }).bytes * 8) / 1024 ** 2).toBeLessThan(1.15);
  });

  it("estimates more work for a larger board, a slower rule and bounce edges", () => {
    const costOf = (side, options) =>
      createWorld({ pattern: soup({ width: side, height: side }), ...options }).step().cost;
    for (const harder of [
      costOf(200),
      costOf(100, { rule: "Day & Night" }),
      costOf(100, { edges: "bounce" }),
    ]) {
      expect(harder).toBeGreaterThan(2 * costOf(100));
    }
  });

  const wide = worldOf(
    [
      [0, 0],
      [1e5, 1e5],
    ],
    { edges: "infinite" },
  );

  it.each([
    ["a negative step", () => board.step(-1), "invalid-option", /generations.*-1/],
    ["half a step", () => board.step(0.5), "invalid-option", /0\.5/],
    ["a step given as text", () => board.step("2"), "invalid-option", /"2"/],
    ["endless steps", () => board.step(Infinity), "too-large", /Infinity/],
    ["a generation past 2^53", () => board.step().step(2 ** 53 - 1), "too-large", /generation/],
    ["a third state", () => board.set([[0, 0]], 2), "invalid-option", /0 to 1, not 2/],
    ["a cell off the board", () => board.set([[4, 0]], 1), "does-not-fit", /4,0.*4 by 3/],
    ["half a cell", () => board.set([[0, 0.5]], 1), "invalid-option", /y .*0\.5/],
    ["one cell in place of a list", () => board.set([1, 2], 1), "invalid-option", /\[x, y\]/],
    ["cells as objects", () => board.set([{ x: 1, y: 2 }], 1), "invalid-option", /\[x, y\]/],
    ["no cells", () => board.set(undefined, 1), "invalid-option", /\[x, y\]/],
    ["a cell past 2^53", () => wide.set([[2 ** 53, 0]], 1), "too-large", /x /],
    ["a picture of gigabytes", () => String(wide), "too-large", /100001 by 100001/],
  ])("rejects %s", (_, act, code, message) => expectRefusal(act, code, message));
});
