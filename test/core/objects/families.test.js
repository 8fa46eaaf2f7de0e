// Objects under rules with dying cells or a long range, and in tubes.
import { census, compose, createWorld, describePattern, identify } from "react-lifeboard/core";
import {
  bosco,
  brainButterfly,
  brainShip,
  bug,
  bugGun,
  pulsarsInATube,
  starWarsOrbit,
} from "react-lifeboard/patterns";
import { expect, test } from "vitest";

const tally = (parts, options) =>
  describePattern(census(createWorld({ pattern: compose(parts), ...options })));

test("a census counts ships with states as one type in every orientation", () => {
  const parts = [0, 90, 180].map((rotate) => ({
    pattern: brainShip,
    rotate,
    x: rotate / 3,
    y: 40 - rotate / 5,
  }));
  expect(tally([...parts, { pattern: brainButterfly, x: 200, y: 100 }])).toBe(
    "3 × c orthogonal spaceships, 1 × c/4 diagonal spaceship",
  );
  expect(census(createWorld({ pattern: starWarsOrbit }))).toMatchObject([
    { period: 12, apgcode: null },
  ]);
});

test("cells that keep their places but not their states have not repeated", () => {
  const fading = createWorld({ rule: "/2/9", pattern: [[2, 2]] });
  expect(identify(fading)).toMatchObject({ kind: "extinct", since: 7 });
  expect(census(fading)).toMatchObject([{ kind: "unsettled" }]);
});

test("a census under Bosco's Rule finds the Bosco oscillator and bugs, also across a seam", () => {
  expect(
    tally([{ pattern: bug, y: 60 }, { pattern: bug, y: 90, phase: 2 }, { pattern: bosco }]),
  ).toBe("2 × 5c/6 orthogonal spaceships, 1 period 166 oscillator");
  expect(
    describePattern(
      census(createWorld({ pattern: bug, edges: "torus", width: 40, height: 40 }).step(24)),
    ),
  ).toBe("1 × 5c/6 orthogonal spaceship");
});

test("the bug gun is identified as a gun with period 166", () => {
  expect(identify(createWorld({ pattern: bugGun }))).toMatchObject({ kind: "gun", period: 166 });
});

test("a census in a tube joins what lies across its seam", () => {
  const world = createWorld({ edges: "tube", height: 9 }).set(
    [
      [-50, 0],
      [-49, 0],
      [-50, 8],
      [-49, 8],
    ],
    1,
  );
  expect(describePattern(census(world))).toBe("1 block");
});

test("a large solid ship with a long period is not taken for a puffer", () => {
  const isInRing = (x, y) => Math.hypot(x - 40, y - 40) < 40 && Math.hypot(x - 40, y - 52) > 24;
  const world = createWorld({
    rule: "R40,C0,M1,S1681..2556,B1518..2007,NM",
    edges: "infinite",
    pattern: Array.from({ length: 80 }, (_, y) =>
      Array.from({ length: 80 }, (_, x) => +isInRing(x, y)),
    ),
  });
  // It flies off, and leaves nothing behind.
  const { bounds } = world.step(200);
  expect(bounds.y + bounds.height).toBeLessThan(-1000);
  expect(identify(world, { maxGenerations: 70 }).kind).toBe("unsettled");
});

test.each([
  [{ pattern: "glider", width: 10, height: 10 }, 4],
  [{ pattern: "glider", rule: "Life:T0,10" }, 4],
  [{ pattern: "glider", rule: "Life:T10,0" }, 4],
  [{ pattern: brainButterfly, edges: "torus", width: 12, height: 12 }, 4],
  [{ pattern: bug, edges: "torus", width: 40, height: 40 }, 6],
])("a ship is identified at every position on its board (%#)", (options, period) => {
  const world = createWorld(options);
  for (let generation = 0; generation < 48; generation++)
    expect(identify(world.step(generation))).toMatchObject({ kind: "spaceship", period, since: 0 });
});

test("cells that reach around a tube are identified in the tube", () => {
  // Its front runs at the speed of light, and its pulsars lie 24 cells apart.
  expect(identify(createWorld({ pattern: pulsarsInATube }))).toMatchObject({
    kind: "puffer",
    period: 24,
    dx: 24,
    dy: 0,
  });
  // Each cell of a ring has two neighbors. On the plane, its ends would die.
  const ring = createWorld({ pattern: "o$o$o$o$o!", rule: "B/S2:T0,5" });
  expect(identify(ring)).toMatchObject({ kind: "still-life", since: 0 });
});

test("a gun that fills its torus is identified without being shifted", () => {
  const world = createWorld({ pattern: "gosper-glider-gun", edges: "torus", width: 36, height: 9 });
  expect(identify(world)).toMatchObject({ kind: "gun", period: 30 });
});
