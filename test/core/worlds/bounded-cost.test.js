import fc from "fast-check";
import { createWorld, identify, jump, readPattern, soup } from "react-lifeboard/core";
import { describe, expect, test } from "vitest";
import { PlaneWorld } from "../../../src/core/storage/plane/plane-world.js";
import { inReadingOrder, referenceStep } from "../../support/reference.js";
import { EXHAUSTIVE } from "../../support/tags.js";
import { anySeed, expectRefusal, forAll, GOSPER_GUN } from "./support.js";
import { cellsOf } from "../../support/cells.js";

test("the plane rejects cells that would need too many tiles", EXHAUSTIVE, async () => {
  expectRefusal(() => createWorld({ pattern: "16000000o!" }), "too-large", /300,000 tiles/);
  const branches = Array.from(
    { length: 13 },
    (_, at) => `${at + 4} ${at + 1}${` ${at < 3 ? 0 : at + 1}`.repeat(3)}`,
  );
  const pattern = await readPattern(new Blob([["[M2]", "*$", ...branches].join("\n")]));
  expect(pattern.population).toBe(2 ** 20);
  expect(() => identify(createWorld({ pattern }))).toThrow(/300,000 tiles/);
});

describe("a world too large to sort at once", async () => {
  const pattern = soup({ width: 900, height: 500, density: 0.2 });
  const plane = createWorld({ pattern, edges: "infinite" });
  const worlds = {
    grid: createWorld({ pattern }),
    margin: createWorld({ pattern, edges: "margin", margin: 5 }),
    plane,
    "single row": createWorld({ pattern: `${"o40b".repeat(20_000)}!` }),
    tree: await jump(createWorld({ pattern: GOSPER_GUN }), 300_000),
  };

  test.each(Object.entries(worlds))(
    "lists each cell of a %s once, in reading order",
    (_, world) => {
      let words = 0;
      world.forEachWord(() => words++);
      expect(words).toBeGreaterThan(3 * 4096);
      const cells = cellsOf(world);
      expect(new Set(cells.map(String)).size).toBe(world.population);
      expect(cells.join(" ")).toBe(inReadingOrder(cells).join(" "));
      expect(cells.every(([x, y]) => world.get(x, y))).toBe(true);
    },
  );
});

test("rows() covers the board, or the bounds on the plane, and has a size limit", () => {
  const glider = [
    [0, 1, 0],
    [0, 0, 1],
    [1, 1, 1],
  ];
  expect(createWorld({ pattern: "bo$2bo$3o!" }).step(400).rows()).toEqual(glider);
  expect(createWorld({ pattern: "blinker", width: 5, height: 2 }).rows()).toEqual([
    [0, 0, 0, 0, 0],
    [0, 1, 1, 1, 0],
  ]);
  expect(createWorld({ edges: "infinite" }).rows()).toEqual([]);
  expectRefusal(() => createWorld({ width: 5000, height: 5000 }).rows(), "too-large", /cells\(\)/);
});

test("after a jump, random cells are stored as tiles and a regular pattern stays a tree", async () => {
  const chaos = await jump(
    createWorld({ pattern: soup({ width: 400, height: 400 }), edges: "infinite" }),
    4,
  );
  const stream = await jump(createWorld({ pattern: GOSPER_GUN }), 300_000);
  for (const { population } of [chaos, stream]) expect(population).toBeGreaterThan(20_000);
  expect([chaos, stream].map((world) => world instanceof PlaneWorld)).toEqual([true, false]);
});

/**
 * A cell-by-cell model of `margin` edges. Before a step, it removes each object that touches the
 * outer edge and is not linked to a visible cell.
 */
function referenceMargin(cells, { width, height, margin, rule }) {
  const size = { width: width + 2 * margin, height: height + 2 * margin };
  const within =
    (inset) =>
    ([x, y]) =>
      x >= inset && y >= inset && x < size.width - inset && y < size.height - inset;
  const departed = [2, 4].flatMap((gap) =>
    cells
      .filter((cell) => !within(1)(cell))
      .flatMap((seed) => {
        const object = new Set([seed]);
        for (const [x, y] of object) {
          for (const cell of cells)
            if (Math.max(Math.abs(cell[0] - x), Math.abs(cell[1] - y)) <= gap) object.add(cell);
        }
        return [...object].some(within(margin)) ? [] : [...object];
      }),
  );
  const rest = cells.filter((cell) => !departed.includes(cell));
  return [referenceStep(rest, { edges: "dead", rule, ...size }), departed.length];
}

test("margin edges remove the same cells as a cell-by-cell search", () => {
  let removals = 0;
  forAll(
    10,
    anySeed,
    fc.integer({ min: 3, max: 7 }),
    fc.constantFrom("B2/S", "B3/S23", "B25/S4"),
    (seed, margin, rule) => {
      const options = { width: 27, height: 4, margin, rule };
      let world = createWorld({
        pattern: soup({ width: 27, height: 4, seed, density: 0.15 }),
        edges: "margin",
        ...options,
      });
      const stored = () =>
        [...world.cells(world.storedExtent)].map(([x, y]) => [x + margin, y + margin]);
      while (world.generation < 14) {
        const [expected, removed] = referenceMargin(stored(), options);
        world = world.step();
        expect(stored()).toEqual(expected);
        if (removed) removals++;
      }
    },
  );
  expect(removals).toBeGreaterThan(3);
});
