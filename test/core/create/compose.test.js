import fc from "fast-check";
import { compose, createWorld, formatPattern, patternFromCells } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { EDGES } from "../../../src/core/rules/board.js";
import { inReadingOrder, referenceStep, shapeOf } from "../../support/reference.js";
import { anySeed, expectRefusal, forAll, moved, scatter } from "../worlds/support.js";
import { cellsOf } from "../../support/cells.js";

const L = "O.\nO.\nOO";
const HEXAGONAL = "B2/S34H";
const cellsFrom = (parts) => cellsOf(createWorld({ pattern: compose(parts) }));
const pictureOf = (part) => String(createWorld({ pattern: compose([part]) }));

test.each([
  [{ rotate: 90 }, "OOO\nO.."],
  [{ rotate: -90 }, "..O\nOOO"],
  [{ rotate: 540 }, "OO\n.O\n.O"],
  [{ flip: true }, ".O\n.O\nOO"],
  [{ flip: true, rotate: 90 }, "O..\nOOO"],
])("%o orients an L shape as expected", (pose, picture) => {
  expect(pictureOf({ pattern: L, ...pose })).toBe(picture);
});

test("rotating by 60 degrees turns east into southeast on hexagons", () => {
  const pattern = `x = 2, y = 1, rule = ${HEXAGONAL}\n2o!`;
  const pictures = [60, 120, 180].map((rotate) => pictureOf({ pattern, rotate }));
  expect(pictures).toEqual(["O.\n.O", "O\nO", "OO"]);
});

test.each([
  ["B3/S23", 90],
  [HEXAGONAL, 60],
])("under %s, a part's phase matches the reference in every orientation", (rule, unit) => {
  const turns = fc.integer({ min: -7, max: 7 });
  forAll(30, anySeed, fc.boolean(), turns, fc.nat(4), (seed, flip, turns, phase) => {
    const pattern = patternFromCells(scatter(6, 5, seed), { rule });
    const part = { pattern, flip, rotate: turns * unit };
    expect(shapeOf(cellsFrom([{ ...part, phase }]))).toEqual(
      shapeOf(referenceStep(cellsFrom([part]), { rule }, phase)),
    );
  });
});

const BLOCK = scatter(2, 2, 1, 1);
const blocksAt = (places) => compose(places.map(([x, y]) => ({ pattern: "block", x, y })));

test.each(EDGES)(
  "a composition keeps its coordinates on %s edges, also after cloning and saving",
  (edges) => {
    const places = fc.array(fc.tuple(fc.nat(58), fc.nat(58)), { minLength: 1, maxLength: 4 });
    forAll(10, places, fc.constantFrom(undefined, 60, 75), (places, side) => {
      const all = places.flatMap((place) => moved(BLOCK, ...place));
      const cells = inReadingOrder(new Map(all.map((cell) => [String(cell), cell])).values());
      const pattern = structuredClone(blocksAt(places));
      const world = createWorld({ pattern, edges, width: side, height: side });
      expect(cellsOf(world)).toEqual(cells);
      expect(cellsOf(createWorld({ pattern: formatPattern(world, "rle") }))).toEqual(cells);
    });
  },
);

test("the default window leaves room around a composition, also after saving", () => {
  const composition = blocksAt([[200, 90]]);
  for (const pattern of [composition, formatPattern(composition, "rle")]) {
    const { edges, bounds, width, height } = createWorld({ pattern });
    expect([edges, bounds.x, bounds.y]).toEqual(["infinite", 200, 90]);
    expect(Math.min(width - 202, height - 92)).toBeGreaterThan(8);
  }
});

test("a composition is never moved to fit the board", () => {
  expect(cellsFrom([{ pattern: "block", x: -5, y: -9 }])).toEqual(moved(BLOCK, -5, -9));
  for (const edges of ["torus", "margin"]) {
    for (const x of [-1, 9]) {
      const options = { pattern: blocksAt([[x, 3]]), edges, width: 10, height: 10 };
      expectRefusal(() => createWorld(options), "does-not-fit", `at ${x},3, but the board is 10`);
    }
  }
});

test("a part accepts any kind of pattern, and is positioned by its live cells", () => {
  const world = createWorld({ pattern: "block", width: 9, height: 9 }).step(3);
  for (const pattern of ["2o$2o!", "...\n.OO\n.OO", world.rows(), world, blocksAt([[7, 7]])]) {
    expect(cellsFrom([{ pattern, x: 1, y: 2 }])).toEqual(moved(BLOCK, 1, 2));
  }
  expect([compose([]).population, compose([{ pattern: [[0]] }]).population]).toEqual([0, 0]);
});

test("a composition takes the rule of its parts, without the grid suffix", () => {
  const under = (rule) => ({ pattern: patternFromCells(BLOCK, { rule }) });
  expect(compose([{ pattern: L }, under("HighLife"), under("23/36:T9,9")]).rule).toBe("B36/S23");
  expect(compose([under("B03/S23")]).rule).toBe("B03/S23");
  const mixed = () => compose([{ pattern: "glider" }, { pattern: L }, under("HighLife")]);
  expectRefusal(mixed, "invalid-rule", "Part 1 has the rule B3/S23, but part 3 has B36/S23");
});

test.each([
  ["glider", "invalid-option", "Part 2: The part has no pattern"],
  [null, "invalid-option", "Part 2: The part has no pattern"],
  [{ pattern: "glidr" }, "unknown-pattern", 'Part 2: "glidr"'],
  [{ pattern: L, x: 0.5 }, "invalid-option", "x must be a whole number"],
  [{ pattern: L, flip: "x" }, "invalid-option", "flip must be"],
  [{ pattern: L, rotate: 60 }, "invalid-option", "multiple of 90 degrees on squares, not 60"],
  [{ pattern: L, phase: -1 }, "invalid-option", "phase must be"],
  [{ pattern: L, phase: 1e9 }, "too-large", "phase 1000000000 takes too long"],
])("the part %o is rejected", (part, code, message) => {
  expectRefusal(() => compose([{ pattern: L }, part]), code, message);
});

test("the parts must be an array", () => {
  expectRefusal(() => compose({ pattern: L }), "invalid-option", "an array of parts");
});
