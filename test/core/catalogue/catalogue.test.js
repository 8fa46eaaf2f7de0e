import { catalogue, createWorld, identify } from "react-lifeboard/core";
import { describe, expect, test } from "vitest";
import * as groups from "../../../src/core/catalogue/groups.js";
import { referenceStep, shapeOf } from "../../support/reference.js";

const onPlane = (name) => createWorld({ pattern: name, edges: "infinite" });
const entries = (wanted) => catalogue.filter(wanted).map((entry) => [entry.name, entry]);
const grows = ({ kind }) => kind === "gun" || kind === "puffer";

/**
 * Returns how far a speed such as "2c/7 orthogonal" moves in one period, with the longer distance
 * first.
 */
function stride({ speed, period }) {
  if (!speed) return [0, 0];
  const [, cells, generations = 1, direction] = /^(\d*)c(?:\/(\d+))? (\w+)$/.exec(speed);
  const distance = ((cells || 1) * period) / generations;
  return { orthogonal: [distance, 0], diagonal: [distance, distance] }[direction];
}

test("the catalogue lists every built-in pattern once, and has at least 50", () => {
  const names = Object.values(groups).flatMap(Object.keys);
  expect(catalogue.map(({ name }) => name).sort()).toEqual(names.sort());
  expect(names.length).toBeGreaterThanOrEqual(50);
});

test.each(entries(() => true))("%s runs under its stated rule", (name, { rule = "B3/S23" }) => {
  expect(createWorld({ pattern: name }).rule).toBe(rule);
});

describe.each(entries((entry) => entry.kind === "still-life" || (entry.period && !grows(entry))))(
  "%s",
  (name, entry) => {
    const { period = 1, rule, kind } = entry;

    test("has its stated period and speed", () => {
      const found = identify(onPlane(name));
      expect(found).toMatchObject({ period, since: 0, ...(kind !== "other-rule" && { kind }) });
      // On hexagons, the diagonal of the coordinates is an axis like the other two.
      const moved = [Math.abs(found.dx), Math.abs(found.dy)];
      const alongThirdAxis = rule?.endsWith("H") && found.dx === found.dy;
      expect(alongThirdAxis ? [moved[0], 0] : moved).toEqual(stride(entry));
      const cells = [...onPlane(name).cells()];
      expect(shapeOf(referenceStep(cells, { rule }, period))).toEqual(shapeOf(cells));
    });

    test("has the same population on its torus as on the plane", () => {
      let [world, plane] = [createWorld({ pattern: name }), onPlane(name)];
      expect(world.edges).toBe("torus");
      for (let age = 0; age < 300; age++, world = world.step(), plane = plane.step()) {
        expect(world.population).toBe(plane.population);
      }
    });
  },
);

const divisorsOf = (period) =>
  Array.from({ length: period }, (_, at) => at + 1).filter((step) => period % step === 0);

describe.each(entries(({ kind }) => kind === "gun"))("%s", (name, { period }) => {
  test("adds one glider in its stated period, and no sooner", () => {
    const world = onPlane(name).step(3 * period);
    const repeatsAfter = (step) => {
      const later = world.step(step);
      return [...world.cells()].every(([x, y]) => later.get(x, y));
    };
    expect(divisorsOf(period).filter(repeatsAfter)).toEqual([period]);
    expect(world.step(period).population).toBe(world.population + 5);
  });

  test("keeps firing on its own board", () => {
    const world = createWorld({ pattern: name }).step(5 * period);
    expect(String(world.step(10 * period))).toBe(String(world));
  });
});

test.each(entries(({ kind }) => kind === "puffer"))(
  "the front half of %s repeats with its stated period and speed",
  (name, entry) => {
    const { period } = entry;
    const laps = 60;
    const start = onPlane(name);
    const world = start.step(laps * period);
    const [across, down] = stride(entry);
    const headings = [-1, 1].flatMap((x) => [-1, 1].map((y) => [x * across, y * down]));
    const repeatsAfter = (step) =>
      headings.some(([dx, dy]) => {
        const lapsAt = ([x, y]) =>
          ((x - start.bounds.x) * dx + (y - start.bounds.y) * dy) / (dx * dx + dy * dy);
        const front = [...world.cells()].filter((cell) => lapsAt(cell) > laps / 2);
        const [later, share] = [world.step(step), step / period];
        return front.length && front.every(([x, y]) => later.get(x + dx * share, y + dy * share));
      });
    expect(divisorsOf(period).filter(repeatsAfter)).toEqual([period]);
    expect(world.step(period).population).toBeGreaterThan(world.population);
  },
);

/**
 * Whether every cell is back in place after 12 generations, or belongs to a glider that has moved
 * on.
 */
function hasSettled(world) {
  const later = world.step(12);
  const cells = [...world.cells()];
  const ways = [
    [0, 0],
    [3, 3],
    [3, -3],
    [-3, 3],
    [-3, -3],
  ];
  const far = world.step(120);
  const carriesOn = ([x, y]) =>
    ways.some(([dx, dy]) => later.get(x + dx, y + dy) && far.get(x + 10 * dx, y + 10 * dy));
  return later.population === cells.length && cells.every(carriesOn);
}

test.each(entries(({ kind }) => kind === "methuselah"))(
  "%s has its stated lifespan",
  (name, { lifespan }) => {
    const last = createWorld({ pattern: name }).step(lifespan - 1);
    expect([hasSettled(last), hasSettled(last.step())]).toEqual([false, true]);
  },
);

test("the replicator doubles in 12 generations", () => {
  const world = createWorld({ pattern: "replicator" });
  const copies = [-2, 2].flatMap((by) => [...world.cells()].map(([x, y]) => [x + by, y + by]));
  expect(shapeOf(world.step(12).cells())).toEqual(shapeOf(copies));
});

test("the maze keeps spreading", () => {
  const world = createWorld({ pattern: "maze" }).step(200);
  expect(world.step(200).population).toBeGreaterThan(2 * world.population);
});

test("the acorn leaves 633 cells", () => {
  expect(createWorld({ pattern: "acorn" }).step(5206).population).toBe(633);
});
