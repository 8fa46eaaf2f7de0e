import {
  catalogue,
  census,
  createWorld,
  describePattern,
  identify,
  jump,
  searchPatterns,
} from "react-lifeboard/core";
import * as exported from "react-lifeboard/patterns";
import { describe, expect, test } from "vitest";
import { inReadingOrder, referenceStep, shapeOf } from "../support/reference.js";
import { EXHAUSTIVE } from "../support/tags.js";

const { library, ...patterns } = exported;
const onPlane = (pattern) => createWorld({ pattern, edges: "infinite" });
const those = (wanted) => library.filter(wanted).map((pattern) => [pattern.name, pattern]);
const ofKind = (...kinds) => those(({ kind }) => kinds.includes(kind));

test("the library has at least 250 patterns, each exported with a unique name and title", () => {
  expect(library.length).toBeGreaterThanOrEqual(250);
  expect(new Set(Object.values(patterns))).toEqual(new Set(library));
  for (const key of ["name", "title"])
    expect(new Set(library.map((pattern) => pattern[key])).size).toBe(library.length);
});

test("the library includes every built-in pattern unchanged", () => {
  for (const entry of catalogue) {
    const pattern = library.find(({ name }) => name === entry.name);
    expect(pattern).toMatchObject(entry);
    expect(String(onPlane(pattern))).toBe(String(onPlane(entry.name)));
  }
});

test("the library has an oscillator of every period up to 22", () => {
  const periods = ofKind("oscillator").map(([, { period }]) => period);
  for (let period = 2; period <= 22; period++) expect(periods).toContain(period);
});

test.each(those(({ board }) => board.edges !== "tube"))(
  "%s has its stated size, and is not disturbed by its own board",
  (_, pattern) => {
    const { width, height, population, period = 1, kind } = pattern;
    expect(onPlane(pattern)).toMatchObject({ population, bounds: { width, height } });
    const [own, plane] = [createWorld({ pattern }), onPlane(pattern)].map((world) =>
      world.step(kind === "gun" ? 3 * period : (pattern.loop ?? period)),
    );
    expect([...own.cells()].filter((cell) => !plane.get(...cell))).toEqual([]);
    expect(own.population).toBeGreaterThan(0);
    if (own.edges !== "margin") expect(own.population).toBe(plane.population);
  },
);

function expectStatedKind(_, pattern) {
  const { kind, period = 1, speed } = pattern;
  const world = onPlane(pattern);
  const found = identify(world, { maxGenerations: 12_000 });
  expect(found).toMatchObject({ kind, period, ...(kind !== "puffer" && { since: 0 }) });
  if (speed) expect(` ${describePattern(found)}`).toContain(` ${speed} `);
  if (kind === "gun" || kind === "puffer" || period > 32) return;
  expect(shapeOf(referenceStep([...world.cells()], {}, period))).toEqual(shapeOf(world.cells()));
}

const HAS_STATED_KIND = "%s has its stated kind, period and speed";
test.each(ofKind("still-life", "oscillator", "spaceship"))(
  HAS_STATED_KIND,
  EXHAUSTIVE,
  expectStatedKind,
);
// `identify` gives the period of the frothing puffer's front. The period of its tail is tested below.
test.each(ofKind("gun", "puffer").filter(([name]) => name !== "frothing-puffer"))(
  HAS_STATED_KIND,
  EXHAUSTIVE,
  expectStatedKind,
);

test.each(those(({ rule, period }) => rule && period))(
  "%s has its stated period and speed under its rule",
  (_, pattern) => {
    const found = identify(onPlane(pattern));
    expect(found).toMatchObject({ period: pattern.period, since: 0 });
    expect(describePattern(found, pattern)).toContain(pattern.speed?.split(" ")[0] ?? "oscillator");
  },
);

function expectStatedLifespan(_, pattern) {
  const skipped = Math.max(0, pattern.lifespan - 20);
  const { kind, since } = identify(onPlane(pattern).step(skipped), { maxGenerations: 3000 });
  expect([kind === "unsettled", skipped + since]).toEqual([false, pattern.lifespan]);
}

const HAS_STATED_LIFESPAN = "%s has its stated lifespan";
test.each(those(({ lifespan }) => lifespan > 0 && lifespan <= 500))(
  HAS_STATED_LIFESPAN,
  expectStatedLifespan,
);
test.each(those(({ lifespan }) => lifespan > 500))(
  HAS_STATED_LIFESPAN,
  EXHAUSTIVE,
  expectStatedLifespan,
);

test.each(ofKind("breeder"))(
  "%s grows faster than in proportion to time",
  EXHAUSTIVE,
  (_, pattern) => {
    const early = onPlane(pattern).step(2000);
    const late = early.step(2000);
    expect(late.step(2000).population - late.population).toBeGreaterThan(
      1.3 * (late.population - early.population),
    );
  },
);

/** Groups the cells that touch at a side or a corner. */
function clustersOf(world) {
  const remaining = new Map([...world.cells()].map((cell) => [String(cell), cell]));
  const clusters = [];
  for (const [key, first] of remaining) {
    remaining.delete(key);
    const cluster = [first];
    for (const [x, y] of cluster) {
      const around = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [x + dx, y + dy]));
      cluster.push(...around.filter((cell) => remaining.delete(String(cell))));
    }
    clusters.push(inReadingOrder(cluster));
  }
  return clusters;
}

/** Returns the direction of each glider as "dx,dy", according to the reference. */
const gliderDirections = (world) =>
  clustersOf(world)
    .filter((cells) => cells.length === 5)
    .flatMap((cells) => {
      const later = referenceStep(cells, {}, 4);
      if (String(shapeOf(later)) !== String(shapeOf(cells))) return [];
      const [dx, dy] = [0, 1].map((axis) => later[0][axis] - cells[0][axis]);
      return dx && dy ? [`${dx},${dy}`] : [];
    });

test.each(ofKind("reflector"))("%s sends a glider off in another direction", (_, pattern) => {
  const incoming = gliderDirections(onPlane(pattern));
  const later = onPlane(pattern).step(pattern.lifespan + 40);
  const outgoing = gliderDirections(later);
  const gains = ["1,1", "1,-1", "-1,1", "-1,-1"].map((direction) => {
    const count = (directions) => directions.filter((each) => each === direction).length;
    return count(outgoing) - count(incoming);
  });
  expect(Math.min(...gains), "a glider has left its direction").toBeLessThan(0);
  expect(Math.max(...gains), "a glider has taken another").toBeGreaterThan(0);
  expect(census(later).find(({ name }) => name === "glider").count).toBe(outgoing.length);
});

describe("the facts in a description are true", () => {
  const cellsOnPlane = (pattern) => [...onPlane(pattern).cells()];
  /** Whether a world contains a copy of a pattern, rotated by any multiple of 90 degrees. */
  const hasCopy = (world, pattern) =>
    [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ].some(([cos, sin]) => {
      const cells = cellsOnPlane(pattern).map(([x, y]) => [cos * x - sin * y, sin * x + cos * y]);
      return [...world.cells()].some(([left, top]) =>
        cells.every(([x, y]) => world.get(x + left - cells[0][0], y + top - cells[0][1])),
      );
    });

  test("the queen bee turns around and leaves a beehive in 15 generations", () => {
    const later = onPlane(patterns.queenBee).step(15);
    expect(hasCopy(later, patterns.queenBee)).toBe(true);
    expect(hasCopy(later, "bo$obo$obo$bo!")).toBe(true);
    expect(later.population).toBe(12 + 6);
  });

  test("the pre-pulsar doubles in 15 generations, and is a pulsar after 20", () => {
    const cells = cellsOnPlane(patterns.prePulsar);
    const twice = [...cells, ...cells.map(([x, y]) => [x, y + 6])];
    expect(shapeOf(referenceStep(cells, {}, 15))).toEqual(shapeOf(twice));
    expect(census(onPlane(patterns.prePulsar).step(20))).toMatchObject([{ name: "pulsar" }]);
  });

  test.each([28, 29, 47])("the pre-pulsar shuttle of period %i contains a pre-pulsar", (period) => {
    const shuttle = onPlane(patterns[`period${period}Oscillator`]);
    expect(hasCopy(shuttle, patterns.prePulsar)).toBe(true);
  });

  test("the doo-dah contains a weekender", () => {
    const phases = Array.from({ length: 7 }, (_, phase) => onPlane(patterns.dooDah).step(phase));
    expect(phases.some((phase) => hasCopy(phase, patterns.weekender))).toBe(true);
  });

  test.each(those(({ title }) => /^\d+P\d+(\.\d)?$/.test(title)))(
    "the title of %s gives its smallest population and its period",
    (_, pattern) => {
      let world = onPlane(pattern);
      const populations = Array.from(
        { length: pattern.period },
        () => (world = world.step()).population,
      );
      expect(pattern.title.split(".")[0]).toBe(`${Math.min(...populations)}P${pattern.period}`);
    },
  );

  test("the tail of the frothing puffer has the stated period", () => {
    const world = onPlane(patterns.frothingPuffer).step(600);
    const frontOf = (phase) => String(shapeOf(phase.cells({ ...phase.bounds, height: 100 })));
    const front = frontOf(world);
    let [later, period] = [world.step(), 1];
    for (; frontOf(later) !== front && period < 200; period++) later = later.step();
    expect(period).toBe(patterns.frothingPuffer.period);
  });

  test("the primer lets only the prime-numbered spaceships escape", () => {
    const start = onPlane(patterns.primer);
    const { x, y } = start.bounds;
    const escaped = start.step(2400).cells({ x: x - 1000, y, width: 1000, height: 300 });
    // The spaceships are 60 cells apart, and the 17th has just left.
    const numbers = new Set([...escaped].map(([left]) => 17 - Math.round((x - left) / 60)));
    expect([...numbers].sort((a, b) => a - b)).toEqual([2, 3, 5, 7, 11, 13, 17]);
  });

  test("the sawtooth keeps returning to 177 cells between growing peaks", EXHAUSTIVE, async () => {
    const populationAt = async (generation) =>
      (await jump(onPlane(patterns.sawtooth177), generation)).population;
    for (const low of [15, 6975, 849_135]) expect(await populationAt(low)).toBe(177);
    expect(await populationAt(300_000)).toBeGreaterThan(5 * (await populationAt(3000)));
  });
});

describe("a search", () => {
  const titlesFor = (search) => searchPatterns(library, search).map(({ title }) => title);

  test.each([
    ["lwss", ["Lightweight spaceship"]],
    ["koks galaxy", ["Kok's galaxy"]],
    ["period 15", ["Pentadecathlon", "Karel's p15", "Loaflipflop"]],
    ["c/7 diagonal", ["Lobster"]],
    ["ekstrom", ["Fireship"]],
    ["gosper 1970 gun", ["Gosper glider gun", "Period 60 gun"]],
    ["B36/S23", ["HighLife replicator"]],
    ["honey thieves", ["Honey thieves"]],
    ["period 17 oscillator", ["Honey thieves"]],
    [
      "pre-pulsar",
      ["Pre-pulsar", "P28 pre-pulsar shuttle", "P29 pre-pulsar shuttle", "P47 pre-pulsar shuttle"],
    ],
    ["breeder 1", ["Gosper's breeder"]],
    ["relay", ["Reflector", "Snark loop"]],
    ["infinite growth", ["5 by 5 infinite growth", "One-line infinite growth", "Block layer"]],
    ["block-laying switch engine", ["Block layer"]],
    ["cudgel", ["Shillelagh"]],
    ["no such thing at all, zzz", []],
  ])("for %j finds %j", (search, titles) => expect(titlesFor(search)).toEqual(titles));

  test.each([
    ["glider", "Glider"],
    ["gosper", "Gosper glider gun"],
    ["pulsar", "Pulsar"],
    ["block", "Block"],
    ["queen bee shuttle", "Queen bee shuttle"],
    ["pulsr", "Pulsar"],
    ["gilder", "Glider"],
    ["pentadecathalon", "Pentadecathlon"],
  ])("for %j puts %j first", (search, title) => expect(titlesFor(search)[0]).toBe(title));

  test.each([
    ["xq4_153", "Glider"],
    ["xs4_33", "Block"],
    ["xp2_7", "Blinker"],
    ["xq4_6frc", "Lightweight spaceship"],
    ["xp15_4r4z4r4", "Pentadecathlon"],
  ])("for the apgcode %s finds only %j", (code, title) => expect(titlesFor(code)).toEqual([title]));

  test.each([
    ["2c/4", ({ speed }) => speed?.startsWith("c/2 ")],
    ["c/2o", ({ speed }) => speed === "c/2 orthogonal"],
    ["c/4d", ({ speed }) => speed === "c/4 diagonal"],
    ["p>20", ({ period }) => period > 20],
    ["period >= 20", ({ period }) => period >= 20],
    ["p<5", ({ period }) => period < 5],
    ["gun p > 30", ({ kind, period }) => kind === "gun" && period > 30],
  ])("for %j finds the patterns with that fact", (search, hasFact) => {
    const expected = library.filter(hasFact).map(({ title }) => title);
    expect(expected.length).toBeGreaterThan(0);
    expect(titlesFor(search).sort()).toEqual(expected.sort());
  });

  test("for a kind or a speed finds every such pattern", () => {
    expect(titlesFor("oscillators")).toEqual(ofKind("oscillator").map(([, { title }]) => title));
    expect(titlesFor("still life")).toHaveLength(ofKind("still-life").length);
    expect(titlesFor("c/4")).toEqual(
      library.filter(({ speed }) => speed?.startsWith("c/4 ")).map(({ title }) => title),
    );
  });
});
