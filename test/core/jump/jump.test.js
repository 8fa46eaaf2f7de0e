import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { createWorld, jump, LifeError, setKernel, soup } from "../../../src/core/index.js";
import { NodePool } from "../../../src/core/storage/tree/node-pool.js";
import { referenceStep } from "../../support/reference.js";
import { ACORN, GUN, planeOf, rules, scatters } from "../hashlife/samples.js";
import { EXHAUSTIVE } from "../../support/tags.js";
import { cellsOf } from "../../support/cells.js";

const storedCells = (world) => [...world.cells(world.storedExtent)];
const check = (numRuns, ...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 7, numRuns });
const bigSoup = (options) =>
  createWorld({ pattern: soup({ width: 256, height: 256 }), edges: "infinite", ...options });

afterEach(() => {
  setKernel("auto");
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

describe("on the plane", () => {
  test.each(["typescript", "simd"])("equals the reference, with the %s kernel", async (kernel) => {
    setKernel(kernel);
    let living = 0;
    await check(25, rules, scatters, fc.nat(12), async (rule, cells, generations) => {
      const world = await jump(planeOf(cells, rule), generations);
      expect(cellsOf(world)).toEqual(referenceStep(cells, { rule }, generations));
      if (generations && world.population) living++;
    });
    expect(living).toBeGreaterThan(12);
  });

  test("equals step under any rule", () =>
    check(40, rules, scatters, fc.nat(100), async (rule, cells, generations) => {
      const start = planeOf(cells, rule);
      const [jumped, stepped] = [await jump(start, generations), start.step(generations)];
      expect(jumped).toMatchObject({ generation: generations, rule, bounds: stepped.bounds });
      expect(jumped.population).toBe(stepped.population);
      expect(String(jumped)).toBe(String(stepped));
    }));

  test.each(["B3/S23", "B36/S23", "B2/S34H", "B2/S013V"])(
    "equals step under %s in 40 kB, which takes the collector",
    async (rule) => {
      // A pool collects when it is full and cannot grow.
      const canGrow = vi.spyOn(NodePool.prototype, "canGrow", "get");
      await check(4, fc.nat(), fc.integer({ min: 500, max: 2500 }), async (seed, generations) => {
        const pattern = soup({ width: 72, height: 72, seed });
        const start = createWorld({ pattern, rule, edges: "infinite" });
        canGrow.mockClear();
        const world = await jump(start, generations, { maxMemory: 40_000 });
        expect(canGrow).toHaveReturnedWith(false);
        expect(cellsOf(world)).toEqual(cellsOf(start.step(generations)));
      });
    },
  );

  test("gives the right cells or runs out of memory, however small the cap", async () => {
    const start = createWorld({ pattern: ACORN });
    const expected = cellsOf(start.step(700));
    const outcomes = new Set();
    for (let maxMemory = 1; maxMemory < 30_000; maxMemory = Math.ceil(maxMemory * 1.3)) {
      const outcome = await jump(start, 700, { maxMemory }).catch((error) => error);
      if (!outcome.code) expect(cellsOf(outcome)).toEqual(expected);
      outcomes.add(outcome.code ?? "done");
    }
    expect([...outcomes]).toEqual(["out-of-memory", "done"]);
  });

  test("takes in a large world whole", async () => {
    const pattern = soup({ width: 900, height: 600 });
    const start = createWorld({ pattern, edges: "infinite" });
    expect(String(await jump(start, 3))).toBe(String(start.step(3)));
  });

  test("knows the acorn's ash and the gun's output", async () => {
    expect((await jump(createWorld({ pattern: ACORN }), 1e9)).population).toBe(633);
    expect((await jump(createWorld({ pattern: GUN }), 3e10)).population).toBe(36 + 5e9);
  });

  test("carries a glider to the last generation", async () => {
    const start = createWorld({ pattern: "glider", edges: "infinite" });
    const world = await jump(start, 2 ** 53 - 1);
    const way = 2 ** 51 - 1;
    expect(cellsOf(world)).toEqual(cellsOf(start.step(3)).map(([x, y]) => [x + way, y + way]));
  });

  test("refuses to carry it beyond the last coordinate", async () => {
    const glider = cellsOf(createWorld({ pattern: "glider" }));
    const start = planeOf(glider.map(([x, y]) => [x + (2 ** 53 - 1000), y]));
    expect((await jump(start, 3000)).population).toBe(5);
    await expect(jump(start, 5000)).rejects.toMatchObject({ code: "too-large" });
  });

  test("leaves an empty plane empty", async () => {
    expect(await jump(planeOf([]), 1e15)).toMatchObject({ generation: 1e15, bounds: null });
  });
});

describe("on a board", () => {
  const EDGES = ["torus", "dead", "alive", "bounce", "margin", "sphere", "klein", "cross-surface"];

  /** The generation at which a board first repeats, and its period, by plain stepping. */
  function cycleOf(start) {
    const seen = new Map();
    for (let world = start; ; world = world.step()) {
      const cells = String(storedCells(world));
      if (seen.has(cells))
        return { since: seen.get(cells), period: world.generation - seen.get(cells) };
      seen.set(cells, world.generation);
    }
  }

  const SMALL = { width: 6, height: 6, margin: 2 };
  const someRules = fc.constantFrom("B3/S23", "B36/S23", "B2/S34H", "B013/S2V");
  const startOf = (edges, seed, rule) =>
    createWorld({ pattern: soup({ width: 6, height: 6, seed }), rule, edges, ...SMALL });

  test.each(EDGES)("equals step with %s edges", EXHAUSTIVE, (edges) =>
    check(3, fc.nat(), someRules, fc.nat(1600), async (seed, rule, generations) => {
      const start = startOf(edges, seed, rule);
      const world = await jump(start, generations);
      expect(world.generation).toBe(generations);
      expect(storedCells(world)).toEqual(storedCells(start.step(generations)));
    }),
  );

  test.each(EDGES)(
    "skips cycles with %s edges, too many to step through",
    EXHAUSTIVE,
    async (edges) => {
      const periods = [];
      for (let seed = 1; periods.filter((period) => period > 1).length < 3; seed++) {
        expect(seed).toBeLessThan(100);
        const start = startOf(edges, seed, ["B3/S23", "B2/S34H", "B36/S125"][seed % 3]);
        const { since, period } = cycleOf(start);
        const far = 1e12 + seed;
        const world = await jump(start, far);
        expect(world.generation).toBe(far);
        expect(storedCells(world)).toEqual(
          storedCells(start.step(since + ((far - since) % period))),
        );
        periods.push(period);
      }
    },
  );

  test(
    "skips the laps of a glider, whose period shares little with anything",
    EXHAUSTIVE,
    async () => {
      const start = createWorld({ pattern: "glider", width: 97, height: 101 });
      const world = await jump(start, 4 * 97 * 101 * 1e9 + 77);
      expect(cellsOf(world)).toEqual(cellsOf(start.step(77)));
    },
  );

  test(
    "does not take an empty view for a repeat while a ship crosses the hidden band",
    EXHAUSTIVE,
    async () => {
      const options = { pattern: "glider", edges: "margin", width: 8, height: 8, margin: 400 };
      const start = createWorld(options);
      expect(storedCells(await jump(start, 1500))).toEqual(storedCells(start.step(1500)));
      expect(storedCells(await jump(start, 1e12))).toEqual([]);
    },
  );
});

describe.each(["infinite", "torus"])("with %s edges", (edges) => {
  /** Far more work than a test could wait for. */
  const endless = (options) => jump(bigSoup({ edges, rule: "B34/S34" }), 1e12, options);

  test("a timer can cancel a jump", async () => {
    const controller = new AbortController();
    const onProgress = () => setTimeout(() => controller.abort("enough"));
    await expect(endless({ signal: controller.signal, onProgress })).rejects.toBe("enough");
  });

  test("a signal that is already aborted stops it from starting", async () => {
    const onProgress = vi.fn();
    await expect(endless({ signal: AbortSignal.abort("no"), onProgress })).rejects.toBe("no");
    expect(onProgress).not.toHaveBeenCalled();
  });

  test("progress rises to 1", async () => {
    const fractions = [];
    await jump(bigSoup({ edges }), 3000, { onProgress: (fraction) => fractions.push(fraction) });
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions[0]).toBeGreaterThanOrEqual(0);
    expect(fractions.at(-1)).toBe(1);
  });

  test("jumps and steps under other rules do not disturb each other", async () => {
    const starts = ["B36/S23", "B2/S34H"].map((rule) => bigSoup({ edges, rule }));
    const bystander = bigSoup({ rule: "B2/S" });
    const onProgress = () => bystander.step();
    const worlds = await Promise.all(starts.map((start) => jump(start, 600, { onProgress })));
    expect(worlds.map(String)).toEqual(starts.map((start) => String(start.step(600))));
  });

  test.each([-1, 0.5, NaN, Infinity, "3", undefined, 2 ** 53])("%s is no count", (count) =>
    expect(jump(createWorld({ edges }), count)).rejects.toThrow(LifeError),
  );
});

test.each([[["setImmediate"]], [["setImmediate", "MessageChannel"]]])(
  "takes its breaks without %j",
  async (missing) => {
    for (const name of missing) vi.stubGlobal(name, undefined);
    const controller = new AbortController();
    let breaks = 0;
    const onProgress = () => ++breaks === 3 && controller.abort("enough");
    const options = { signal: controller.signal, onProgress };
    await expect(jump(bigSoup({ rule: "B34/S34" }), 1e12, options)).rejects.toBe("enough");
  },
);

test("a pattern is no world", () =>
  expect(jump(soup({ width: 3, height: 3 }), 1)).rejects.toThrow(/createWorld/));

test("a bad maxMemory is refused", () =>
  expect(jump(planeOf([]), 1, { maxMemory: -5 })).rejects.toThrow(/maxMemory must be/));
