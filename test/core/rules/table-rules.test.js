// Isotropic and MAP rules, which use a lookup table.
import {
  census,
  createWorld,
  decodeWorld,
  encodeWorld,
  formatPattern,
  identify,
  jump,
} from "react-lifeboard/core";
import { expect, it } from "vitest";
import { referenceStep } from "../../support/reference.js";
import { anySeed, forAll, onBothKernels, scatter, worldOf } from "../worlds/support.js";
import { cellsOf } from "../../support/cells.js";

/** Returns a random function of nine cells. Empty space stays empty unless `flashes` is true. */
function anyFunction(seed, flashes) {
  const living = new Set(scatter(512, 1, seed, 0.3).map(([square]) => square));
  if (!flashes) living.delete(0);
  return (state, neighbors) => living.has(parseInt(state + neighbors.join(""), 2));
}

onBothKernels("a rule that is a function", () => {
  it.each(["torus", "dead", "alive", "klein", "cross-surface", "sphere", "infinite"])(
    "agrees with the reference on %s",
    (edges) => {
      forAll(4, anySeed, (seed) => {
        const width = 3 + (seed % 140);
        const options = {
          edges,
          width: edges === "sphere" ? 33 : width,
          height: edges === "sphere" ? 33 : 7,
          rule: anyFunction(seed, edges !== "infinite"),
        };
        const cells = scatter(options.width, options.height, seed);
        expect(cellsOf(worldOf(cells, options).step(5))).toEqual(referenceStep(cells, options, 5));
      });
    },
  );

  it.each([() => false, (state) => state, (_, [northWest]) => northWest])(
    "works for the trivial function %s",
    (rule) => {
      const cells = scatter(40, 40, 123_456);
      expect(cellsOf(worldOf(cells, { edges: "infinite", rule }).step(3))).toEqual(
        referenceStep(cells, { rule }, 3),
      );
    },
  );

  it("gives the same cells with jump as with step", async () => {
    for (const rule of [anyFunction(777_777), "tlife"]) {
      const world = worldOf(scatter(20, 20, 555_555), { edges: "infinite", rule });
      expect(cellsOf(await jump(world, 70))).toEqual(cellsOf(world.step(70)));
    }
  });
});

it.each([["tlife"], [anyFunction(999_999)], ["MAPGAAbIA"]])(
  "%s is kept by files and links",
  (rule) => {
    const world = worldOf(scatter(9, 7, 424_242), { width: 9, height: 7, rule });
    const copies = ["rle", "plaintext", "life106"].map((format) =>
      createWorld({ pattern: formatPattern(world, format) }),
    );
    expect(copies.map((copy) => copy.rule)).toEqual(Array(3).fill(world.rule));
    const opened = decodeWorld(encodeWorld(world));
    expect([encodeWorld(world)[0], opened.rule, String(opened.step())]).toEqual([
      "2",
      world.rule,
      String(world.step()),
    ]);
  },
);

it("a share string uses version 1 if that version can hold the world", () => {
  expect(encodeWorld(createWorld({ rule: "B3/S2aceikn3" }))[0]).toBe("1");
});

it("under an asymmetric rule, a ship does not bounce and mirror images are different objects", () => {
  const eastward = (_, neighbors) => neighbors[3];
  const world = createWorld({
    pattern: "OO..........OO\nO............O",
    rule: eastward,
    edges: "bounce",
    width: 20,
    height: 6,
  });
  expect(identify(world)).toMatchObject({ kind: "spaceship", dx: 1, period: 1 });
  expect(
    census(world)
      .map(({ apgcode }) => apgcode)
      .sort(),
  ).toEqual(["xq1_13", "xq1_31"]);
  expect(world.step(20).population).toBe(0);
});
