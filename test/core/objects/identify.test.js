import { expect, it } from "vitest";
import {
  censusAsync,
  compose,
  createWorld,
  identify,
  identifyAsync,
  soup,
} from "react-lifeboard/core";
import { referenceStep, shapeOf } from "../../support/reference.js";
import { EXHAUSTIVE } from "../../support/tags.js";
import {
  anySeed,
  boundsOf,
  expectRefusal,
  forAll,
  GOSPER_GUN,
  moved,
  onBothKernels,
  scatter,
  SHIPS,
  worldOf,
} from "../worlds/support.js";

function identifyByReference(cells, limit) {
  const seen = new Map();
  for (let generation = 0; generation <= limit; generation++, cells = referenceStep(cells)) {
    if (!cells.length) return { kind: "extinct", since: generation };
    const [shape, { x, y }] = [String(shapeOf(cells)), boundsOf(cells)];
    const earlier = seen.get(shape);
    if (earlier) {
      const { since } = earlier;
      return { period: generation - since, dx: x - earlier.x, dy: y - earlier.y, since };
    }
    seen.set(shape, { since: generation, x, y });
  }
  return { kind: "unsettled", since: limit };
}

onBothKernels("identify", () => {
  const expectIdentity = (_, pattern, kind, period, dx, dy, since) =>
    expect(identify(createWorld({ pattern }))).toEqual({ kind, period, dx, dy, since });

  it.each([
    ["a block", "block", "still-life", 1, 0, 0, 0],
    ["a row of four", "4o!", "still-life", 1, 0, 0, 2],
    ["a blinker", "blinker", "oscillator", 2, 0, 0, 0],
    ["a pulsar", "pulsar", "oscillator", 3, 0, 0, 0],
    ["the reflector", "reflector", "oscillator", 60, 0, 0, 0],
    ["a glider", SHIPS.glider.pattern, "spaceship", 4, 1, 1, 0],
    ["a heavyweight spaceship", SHIPS.heavyweight.pattern, "spaceship", 4, -2, 0, 0],
    ["a loafer", SHIPS.loafer.pattern, "spaceship", 7, -1, 0, 0],
    ["a copperhead", SHIPS.copperhead.pattern, "spaceship", 10, 0, -1, 0],
    ["diehard", "6bo$2o$bo3b3o!", "extinct", 0, 0, 0, 130],
    ["an empty board", undefined, "extinct", 0, 0, 0, 0],
    ["a gun", GOSPER_GUN, "gun", 30, 0, 0, 0],
    ["a blinker puffer", "blinker-puffer", "puffer", 8, 4, 0, 0],
    ["the B-heptomino", "b-heptomino", "scattered", 0, 0, 0, 148],
  ])("recognizes %s", expectIdentity);

  it.each([
    ["the puffer train", "puffer-train", "puffer", 140, 70, 0, 0],
    ["the R-pentomino", "r-pentomino", "scattered", 0, 0, 0, 1103],
  ])("recognizes %s", EXHAUSTIVE, expectIdentity);

  it("agrees with the reference on small soups", () => {
    forAll(40, anySeed, (seed) => {
      const cells = moved(scatter(4, 4, seed), -2, 30);
      const found = identify(worldOf(cells, { edges: "infinite" }), { maxGenerations: 25 });
      // The reference detects only repeats, so it reports a scattered pattern as unsettled.
      const plain = found.kind === "scattered" ? { kind: "unsettled", since: 25 } : found;
      expect(plain).toMatchObject(identifyByReference(cells, 25));
    });
  });

  it("ignores the edges and the generation, but uses the world's rule", () => {
    const cramped = createWorld({ pattern: "3o!", edges: "dead", width: 3, height: 1 });
    expect(identify(cramped).kind).toBe("oscillator");
    expect(identify(createWorld({ pattern: "pulsar" }).step(7)).since).toBe(0);
    expect(identify(createWorld({ pattern: "block", rule: "B3/S" }))).toMatchObject({
      kind: "extinct",
      since: 1,
    });
  });

  it("runs for at most maxGenerations", () => {
    const kindAfter = (maxGenerations) =>
      identify(createWorld({ pattern: "pulsar" }), { maxGenerations }).kind;
    expect([0, 2, 3].map(kindAfter)).toEqual(["unsettled", "unsettled", "oscillator"]);
  });
});

it("identify gives up early on a large pattern", EXHAUSTIVE, () => {
  const { kind, since } = identify(createWorld({ pattern: soup({ width: 600, height: 600 }) }));
  expect(kind).toBe("unsettled");
  expect(since).toBeLessThan(1000);
});

it.each([
  ["o!", "B1357/S1357"],
  ["o!", "B1/S1"],
])("identify does not mistake %j under %s for a puffer", (pattern, rule) => {
  const world = createWorld({ pattern, rule });
  expect(world.step(128).population).toBe(world.step(64).population);
  for (const maxGenerations of [64, 100, 135])
    expect(identify(world, { maxGenerations }).kind).toBe("unsettled");
});

it("identify does not mistake the HighLife replicator for a puffer", EXHAUSTIVE, () => {
  expect(identify(createWorld({ pattern: "replicator" })).kind).toBe("unsettled");
});

it("null is accepted as no options, and soup then asks for its width", async () => {
  const world = createWorld({ pattern: "block" });
  expect(identify(world, null).kind).toBe("still-life");
  expect(await identifyAsync(world, null)).toMatchObject({ kind: "still-life" });
  expect(await censusAsync(world, null)).toMatchObject([{ name: "block" }]);
  for (const options of [undefined, null])
    expectRefusal(() => soup(options), "invalid-option", /width must be a whole number/);
});

it("identify rejects bad options, a B0 rule and a missing pattern", () => {
  const world = createWorld({ pattern: "block" });
  expectRefusal(() => identify(world, { maxGenerations: -1 }), "invalid-option", /maxGenerations/);
  expectRefusal(() => identify(createWorld({ rule: "B0/S" })), "unsupported-rule", /B0/);
  expectRefusal(() => identify(undefined), "invalid-option", /World.*createWorld/);
});

it("identify classifies the acorn within its default limits", EXHAUSTIVE, () => {
  expect(identify(createWorld({ pattern: "acorn" }))).toMatchObject({
    kind: "scattered",
    since: 5206,
  });
});

it("identify waits for a ship or a stream to hit what lies in its path", EXHAUSTIVE, () => {
  const kindOf = (...parts) => identify(createWorld({ pattern: compose(parts) })).kind;
  const glider = { pattern: "glider" };
  expect(kindOf(glider, { pattern: "glider", x: 302, y: 1, flip: true })).toBe("extinct");
  expect(kindOf(glider, { pattern: "block", x: 300, y: -300 })).toBe("scattered");
  expect(kindOf({ pattern: GOSPER_GUN }, { pattern: "eater", x: 235, y: 222 })).toBe("oscillator");
  expect(kindOf({ pattern: "weekender" }, { pattern: "pulsar", y: 90 })).toBe("scattered");
});

it("identifyAsync gives the same result as identify, and can be canceled", async () => {
  const world = createWorld({ pattern: "b-heptomino" });
  expect(await identifyAsync(world)).toEqual(identify(world));
  const controller = new AbortController();
  const onProgress = () => controller.abort("enough");
  await expect(
    identifyAsync(createWorld({ pattern: "rabbits" }), { signal: controller.signal, onProgress }),
  ).rejects.toBe("enough");
});
