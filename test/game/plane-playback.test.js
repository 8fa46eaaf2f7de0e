// Playback on the infinite plane, where it may move between tiles and HashLife.
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { createPlaneStepper } from "../../src/core/create/plane-stepper.js";
import { createWorld, loadHashLife, soup } from "../../src/core/index.js";
import { GUN } from "../core/hashlife/samples.js";
import { inReadingOrder, referenceStep } from "../support/reference.js";
import { cellsOf } from "../support/cells.js";

const isTree = (world) => "tree" in world;

/** Makes each reading of the clock later than the last by a fixed time, so that no test depends on real speed. */
function fakeSlowMachine(msPerReading) {
  let nowMs = 0;
  vi.spyOn(performance, "now").mockImplementation(() => (nowMs += msPerReading));
}

/** Returns a function that plays frames until a condition holds, and returns the world after each frame. */
function createPlayer(generationsPerFrame, onGeneration) {
  const step = createPlaneStepper();
  return (world, isDone, last = Infinity) => {
    const worlds = [world];
    while (!isDone(world)) {
      const maxGenerations = Math.min(generationsPerFrame, last - world.generation);
      worlds.push((world = step(world, { maxGenerations, budgetMs: 8, onGeneration })));
      if (worlds.length > 20_000) throw new Error(`Stuck at generation ${world.generation}.`);
    }
    return worlds;
  };
}

const playTo = (play, world, last) => play(world, ({ generation }) => generation >= last, last);
const gun = () => createWorld({ pattern: GUN, edges: "infinite" });

beforeAll(loadHashLife);
afterEach(() => vi.restoreAllMocks());

test("a game whose frames are quick stays on tiles", () => {
  fakeSlowMachine(0.01);
  expect(playTo(createPlayer(100), gun(), 3000).some(isTree)).toBe(false);
});

test("a gun moves to HashLife, and has fired the right number of gliders after 900,000 generations", () => {
  fakeSlowMachine(1);
  const world = playTo(createPlayer(20_000), gun(), 900_000).at(-1);
  expect(isTree(world)).toBe(true);
  expect(world).toMatchObject({ generation: 900_000, population: 36 + (5 * 900_000) / 30 });
});

test.each(["B3/S23", "B36/S23", "B2/S34H"])(
  "under %s, every world has the right cells as the game moves to HashLife and back",
  (rule) => {
    const pattern = soup({ width: 60, height: 60, seed: 4 });
    const start = createWorld({ pattern, rule, edges: "infinite" });
    // Every reading of the clock uses up a frame's time, so HashLife needs many frames for a leap.
    fakeSlowMachine(9);
    const worlds = [...new Set(playTo(createPlayer(4), start, 60))];
    expect(worlds.map((world) => +isTree(world)).join("")).toMatch(/^0+1+0/);
    let [cells, generation] = [cellsOf(start), 0];
    for (const world of worlds) {
      cells = inReadingOrder(referenceStep(cells, { rule }, world.generation - generation));
      generation = world.generation;
      expect(cellsOf(world)).toEqual(cells);
    }
  },
);

test("an edit during a leap is kept, and the leap is dropped", () => {
  fakeSlowMachine(1);
  const play = createPlayer(20_000);
  const before = playTo(play, gun(), 300_000).at(-1);
  fakeSlowMachine(9);
  let frames = 0;
  expect(play(before, () => frames++ === 1).at(-1)).toBe(before);

  fakeSlowMachine(1);
  const block = [-50, -49].flatMap((x) => [-50, -49].map((y) => [x, y]));
  const after = playTo(play, before.set(block, 1), 330_000).at(-1);
  expect(after.population).toBe(4 + 36 + (5 * 330_000) / 30);
});

test("a small world returns to tiles when the speed is lowered", () => {
  fakeSlowMachine(1);
  const step = createPlaneStepper();
  let world = gun();
  while (!isTree(world)) world = step(world, { maxGenerations: 100, budgetMs: 8 });
  const { generation } = world;
  for (let frame = 0; frame < 5; frame++) world = step(world, { maxGenerations: 1, budgetMs: 8 });
  expect(isTree(world)).toBe(false);
  expect(world.generation).toBeGreaterThan(generation);
  expect(cellsOf(world)).toEqual(cellsOf(gun().step(world.generation)));
});

test("a callback for each generation gets them all, in order, on both storages", () => {
  fakeSlowMachine(4);
  const collected = [];
  playTo(
    createPlayer(10, (world) => collected.push(world) > 0),
    gun(),
    90,
  );
  expect(collected.map(({ generation }) => generation - 1)).toEqual([...Array(90).keys()]);
  expect(collected.some(isTree)).toBe(true);
  expect(collected.at(-1).population).toBe(36 + 3 * 5);
});
