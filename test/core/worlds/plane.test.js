import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { createWorld, setKernel, soup } from "react-lifeboard/core";
import { inReadingOrder, referenceStep } from "../../support/reference.js";
import { EXHAUSTIVE } from "../../support/tags.js";
import {
  anySeed,
  expectCells,
  expectRefusal,
  forAll,
  moved,
  onBothKernels,
  ruleFamilies,
  scatter,
  SHIPS,
  worldOf,
} from "./support.js";
import { cellsOf } from "../../support/cells.js";

const PLANE = { edges: "infinite" };
const GLIDER = [
  [1, 0],
  [2, 1],
  [0, 2],
  [1, 2],
  [2, 2],
];
const BLOCK = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];
const BLINKER = [
  [0, 1],
  [1, 1],
  [2, 1],
];

// Four tiles meet at 0,0.
const nearCorner = fc.integer({ min: -6, max: 3 });
const placed = (shapes) => fc.tuple(shapes, nearCorner, nearCorner).map((parts) => moved(...parts));
const anyShape = placed(fc.constantFrom([[0, 0]], BLOCK, BLINKER, GLIDER));

const anyAction = fc.oneof(
  { weight: 3, arbitrary: fc.record({ generations: fc.integer({ min: 1, max: 7 }) }) },
  { weight: 2, arbitrary: fc.record({ edit: anyShape, state: fc.constantFrom(1, 1, 0) }) },
  fc.record({ newRule: fc.constantFrom("B3/S23", "B36/S125", "B3/S", "B/S012345678", "B2/S34H") }),
);

onBothKernels("the plane", () => {
  it.each(ruleFamilies(1))("steps as the reference does, with %s", (_, anyRule) => {
    forAll(12, anyRule, placed(anySeed.map((seed) => scatter(7, 7, seed))), (rule, cells) => {
      const start = worldOf(cells, { ...PLANE, rule });
      const next = referenceStep(cells, { rule });
      const fifth = referenceStep(next, { rule }, 4);
      expectCells(start.step(), next);
      expectCells(start.step(5), fifth);
      expectCells(start.step().step().step(3), fifth);
    });
  });

  it.each(ruleFamilies(1))(
    "matches a large bounded board over many tiles, with %s",
    (_, anyRule) => {
      forAll(4, anyRule, anySeed, (rule, seed) => {
        const options = {
          pattern: soup({ width: 45, height: 45, seed }),
          rule,
          width: 131,
          height: 131,
        };
        const [plane, board] = ["infinite", "dead"].map((edges) =>
          createWorld({ ...options, edges }).step(40),
        );
        expectCells(plane, cellsOf(board));
      });
    },
  );

  it("wakes sleeping tiles for edits and changes of rule", () => {
    let woken = 0;
    forAll(
      120,
      anyShape,
      fc.array(anyAction, { minLength: 6, maxLength: 12 }),
      (cells, actions) => {
        let world = worldOf(cells, PLANE);
        for (const { generations, edit, state, newRule } of actions) {
          if (!generations && world.population && !world.cost) woken++;
          if (newRule) {
            world = createWorld({ pattern: world, rule: newRule });
          } else if (edit) {
            const others = cells.filter((cell) => !edit.map(String).includes(String(cell)));
            cells = state ? [...others, ...edit] : others;
            world = world.set(edit, state);
          } else {
            cells = referenceStep(cells, { rule: world.rule }, generations);
            world = world.step(generations);
          }
          expectCells(world, inReadingOrder(cells));
        }
      },
    );
    expect(woken).toBeGreaterThan(20);
  });

  it("keeps every cell while tiles are dropped, with edits in between", EXHAUSTIVE, () => {
    const options = {
      pattern: soup({ width: 40, height: 40, seed: 3 }),
      width: 1100,
      height: 1100,
    };
    let worlds = ["infinite", "dead"].map((edges) => createWorld({ ...options, edges }));
    let shrinkings = 0;
    for (let round = 0; round < 10; round++) {
      const { bytes } = worlds[0];
      const glider = moved(GLIDER, 300 + 31 * round, 480);
      worlds = worlds.map((world) =>
        world
          .step(131)
          .set(glider, 1)
          .set(moved(glider, 0, 70), 0),
      );
      expectCells(worlds[0], cellsOf(worlds[1]));
      if (worlds[0].bytes < bytes) shrinkings++;
    }
    expect(shrinkings).toBeGreaterThan(0);
  });

  it("keeps the empty tiles that a growing pattern is about to enter", () => {
    const options = { pattern: "o!", rule: "B1/S", width: 512, height: 512 };
    const [plane, board] = ["infinite", "dead"].map((edges) =>
      createWorld({ ...options, edges }).step(200),
    );
    expectCells(plane, cellsOf(board));
  });

  it("lets still lifes and blinkers sleep, in the right phase", () => {
    const cells = inReadingOrder([...moved(BLOCK, -1, -1), ...moved(BLINKER, 62, 30)]);
    const asleep = worldOf(cells, PLANE).step(4);
    expect(asleep.cost).toBe(0);
    expectCells(asleep.step(2 ** 50), cells);
    expectCells(asleep.step(2 ** 50 + 1), referenceStep(cells));
  });

  it("wakes a sleeping tile that a glider enters", () => {
    for (let x = 28; x < 35; x++) {
      const cells = [...moved(GLIDER, 20, 20), ...moved(BLINKER, x, 32)];
      const expected = referenceStep(cells, {}, 60);
      const unharmed = [...moved(GLIDER, 35, 35), ...moved(BLINKER, x, 32)];
      expect(expected).not.toEqual(inReadingOrder(unharmed));
      expectCells(worldOf(cells, PLANE).step(60), expected);
    }
  });

  it("keeps no empty tiles behind a glider", () => {
    const later = worldOf(GLIDER, PLANE).step(40_000);
    expectCells(later, moved(GLIDER, 10_000, 10_000));
    expect(later.bytes).toBeLessThan(20_000);
  });

  it("frees the memory of cells that have died", () => {
    const specks = Array.from({ length: 300 }, (_, index) => [index * 64, -100]);
    expect(worldOf(specks, PLANE).step(3).bytes).toBeLessThan(1000);
    expect(worldOf([...specks, ...GLIDER], PLANE).step(8000).bytes).toBeLessThan(20_000);
  });

  it("has the same cost for two gliders at any distance", () => {
    const [near, far] = [32 * 1000, 32e9].map((gap) =>
      worldOf([...GLIDER, ...moved(GLIDER, gap, -gap)], PLANE).step(100),
    );
    expect([far.population, far.bytes, far.cost]).toEqual([10, near.bytes, near.cost]);
  });

  it.each([2 ** 31 - 2, -(2 ** 31) - 5, 2 ** 32 - 3, 2 ** 37 - 4, 2 ** 53 - 99, 99 - 2 ** 53])(
    "keeps exact coordinates near %d",
    (far) => {
      const later = worldOf(moved(GLIDER, far, -far), PLANE).step(40);
      expectCells(later, moved(GLIDER, far + 10, 10 - far));
      expect([later.get(far + 11, 10 - far), later.get(far + 10, 10 - far)]).toEqual([1, 0]);
      expect(String(later)).toBe(".O.\n..O\nOOO");
    },
  );

  it("throws instead of stepping past the last coordinate, and stays usable", () => {
    const start = worldOf(moved(GLIDER, 2 ** 53 - 20, 0), PLANE);
    expectRefusal(() => start.step(200), "too-large", /2\^53/);
    expectCells(start.step(4), moved(GLIDER, 2 ** 53 - 19, 1));
  });

  it("can step and edit the same world several times independently", () => {
    const start = createWorld({ pattern: SHIPS.glider.pattern });
    const cells = cellsOf(start);
    const futures = [start.step(4000), start.set([[900, 900]], 1).step(400), start.step(400)];
    expectCells(start, cells);
    futures.forEach((future) =>
      expectCells(future, moved(cells, future.generation / 4, future.generation / 4)),
    );
  });

  it("runs the R-pentomino to its known end", () => {
    expect(createWorld({ pattern: "b2o$2o$bo!" }).step(1103).population).toBe(116);
  });
});

it("keeps the same cells and the same tiles awake when the kernels take turns", () => {
  onTestFinished(() => setKernel("auto"));
  const anyStretch = fc.tuple(fc.constantFrom("typescript", "simd"), fc.nat(40), fc.boolean());
  forAll(10, anySeed, fc.array(anyStretch, { minLength: 12 }), (seed, stretches) => {
    const options = { pattern: soup({ width: 70, height: 70, seed }), width: 600, height: 600 };
    let board = createWorld({ ...options, edges: "dead" });
    let mixed = createWorld({ ...options, ...PLANE });
    let plain = mixed;
    for (const [kernel, generations, edits] of stretches.slice(0, 12)) {
      const advance = (world) =>
        (edits ? world.set(moved(GLIDER, 287, 287), 1) : world).step(generations);
      setKernel(kernel);
      [mixed, board] = [advance(mixed), advance(board)];
      setKernel("typescript");
      plain = advance(plain);
      expect(mixed.cost).toBe(plain.cost);
    }
    expectCells(mixed, cellsOf(board));
  });
});
