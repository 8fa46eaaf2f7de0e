import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { createWorld, LifeError, setKernel } from "react-lifeboard/core";
import { EXHAUSTIVE } from "../../support/tags.js";
import { cellsOf } from "../../support/cells.js";

/** Runs the same tests on each kernel. */
export function onBothKernels(title, defineTests) {
  describe.each(["typescript", "simd"])(`${title}, on the %s kernel`, (kernel) => {
    beforeAll(() => {
      setKernel(kernel);
      return () => setKernel("auto");
    });
    defineTests();
  });
}

/** Checks a property on seeded inputs. */
export const forAll = (numRuns, ...parts) =>
  fc.assert(fc.property(...parts), { numRuns, seed: 1970 });

/** Returns a world with live cells at exactly these positions. */
export const worldOf = (cells, options) => createWorld(options).set(cells, 1);

export const moved = (cells, dx, dy) => cells.map(([x, y]) => [x + dx, y + dy]);

export function boundsOf(cells) {
  if (!cells.length) return null;
  const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}

/** Compares a world's cells, population and bounds with a list of cells in reading order. */
export function expectCells(world, cells) {
  expect(cellsOf(world).join(" ")).toBe(cells.join(" "));
  expect(world.population).toBe(cells.length);
  expect(world.bounds).toEqual(boundsOf(cells));
}

export function expectRefusal(act, code, message) {
  expect(act).toThrow(LifeError);
  expect(act).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
}

/** Random cells in a rectangle, in reading order. */
export function scatter(width, height, seed, density = 0.4) {
  let state = seed;
  const next = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const places = Array.from({ length: width * height }, (_, i) => [
    i % width,
    Math.floor(i / width),
  ]);
  return places.filter(() => next() < density);
}

export const anySeed = fc.integer({ min: 1, max: 2 ** 30 }).map((seed) => seed + 99_991);

/** Any rule of one family, whose births need at least `fewest` neighbors. */
export function anyRule(letter, fewest = 0) {
  const counts = [..."012345678"].slice(0, { "": 9, H: 7, V: 5 }[letter]);
  return fc
    .tuple(fc.subarray(counts.slice(fewest)), fc.subarray(counts))
    .map(([birth, survival]) => `B${birth.join("")}/S${survival.join("")}${letter}`);
}

export const ruleFamilies = (fewest) => [
  ["Conway's rule", fc.constant("B3/S23")],
  ["eight neighbors", anyRule("", fewest)],
  ["six neighbors", anyRule("H", fewest)],
  ["four neighbors", anyRule("V", fewest)],
];

export const SHIPS = {
  glider: { pattern: "bo$2bo$3o!", period: 4 },
  lightweight: { pattern: "bo2bo$o$o3bo$4o!", period: 4 },
  middleweight: { pattern: "3bo$bo3bo$o$o4bo$5o!", period: 4 },
  heavyweight: { pattern: "3b2o$bo4bo$o$o5bo$6o!", period: 4 },
  loafer: { pattern: "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!", period: 7 },
  copperhead: {
    pattern: "b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!",
    period: 10,
  },
};

/** Defines a test for each ship. `npm test` runs those of one diagonal and one orthogonal ship. */
export function testEachShip(title, check) {
  for (const [name, ship] of Object.entries(SHIPS)) {
    const options = ["glider", "lightweight"].includes(name) ? {} : EXHAUSTIVE;
    test(title.replace("%s", name), options, () => check(name, ship));
  }
}

export const GOSPER_GUN =
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

/** A ship's cells in each of its phases and each of the square's eight orientations. */
export function everyPose({ pattern, period }) {
  const start = createWorld({ pattern });
  return Array.from({ length: period * 8 }, (_, pose) =>
    cellsOf(start.step(pose >> 3))
      .map(([x, y]) => [pose & 1 ? -x : x, pose & 2 ? -y : y])
      .map(([x, y]) => (pose & 4 ? [y, x] : [x, y])),
  );
}
