import { createWorld, jump } from "react-lifeboard/core";
import { describe, expect, test } from "vitest";
import { aimCamera, framingOf, glide, isGliding } from "../../src/view/camera/camera.js";
import { geometryOf } from "../../src/view/geometry.js";

const WINDOW = { edges: "infinite", width: 60, height: 40 };
const TWO_APART = "3o$o$bo5bo$8bo$6b3o!";

/** Plays a pattern at 60 frames a second, and returns what each frame shows. */
function film(mode, options, { speed, seconds }) {
  let world = createWorld({ ...WINDOW, ...options });
  const geometry = geometryOf(world.setup.board, world.setup.rule.neighborhood);
  let camera = aimCamera(mode, world, geometry);
  return Array.from({ length: seconds * 60 }, (_, frame) => {
    const next = world.step(Math.floor((frame * speed) / 60) - world.generation);
    if (next !== world) camera = aimCamera(mode, (world = next), geometry, camera);
    camera = glide(camera, 1 / 60);
    const { panes, arrows } = framingOf(camera);
    return { world, camera, panes, arrows, view: panes[0].view };
  });
}

const cellsInView = (world, { x, y, width, height }) =>
  [...world.cells()].filter(
    ([cx, cy]) => cx + 1 > x && cx < x + width && cy + 1 > y && cy < y + height,
  ).length;

const movesOf = (frames, axis) =>
  frames.slice(1).map(({ view }, index) => view[axis] - frames[index].view[axis]);

describe("follow", () => {
  test.each([
    ["glider", 1 / 4],
    ["spaceship", 1 / 2],
    ["heavyweight-spaceship", 1 / 2],
    ["copperhead", 1 / 10],
  ])("moves at the steady pace of the %s", (pattern, cellsPerGeneration) => {
    const frames = film("follow", { pattern }, { speed: 10, seconds: 6 }).slice(180);
    const pace = (cellsPerGeneration * 10) / 60;
    for (const move of movesOf(frames, "x"))
      expect(Math.abs(Math.abs(move) / pace - 1)).toBeLessThan(0.1);
    if (pattern !== "glider")
      expect(Math.max(...movesOf(frames, "y").map(Math.abs))).toBeLessThan(1e-6);
  });

  test.each(["pulsar", "pentadecathlon", "reflector", "queen-bee-shuttle", "gosper-glider-gun"])(
    "comes to rest on the %s",
    (pattern) => {
      const frames = film("follow", { pattern }, { speed: 60, seconds: 10 }).slice(360);
      expect(frames.filter(({ camera }) => isGliding(camera))).toEqual([]);
      expect(cellsInView(frames[0].world, frames[0].view)).toBeGreaterThan(11);
      expect(Math.abs(frames[0].view.x) + Math.abs(frames[0].view.y)).toBeLessThan(8);
    },
  );

  test("keeps a ship in view at any speed", () => {
    for (const { world, view } of film(
      "follow",
      { pattern: "glider" },
      { speed: 50_000, seconds: 1 },
    )) {
      expect(cellsInView(world, view)).toBe(5);
    }
  });

  test("stays with one of two, and points to the other", () => {
    const frames = film("follow", { pattern: TWO_APART }, { speed: 60, seconds: 6 });
    expect(new Set(movesOf(frames.slice(30), "x").map(Math.sign)).size).toBe(1);
    const { world, view, arrows } = frames.at(-1);
    expect(cellsInView(world, view)).toBe(5);
    expect(arrows).toHaveLength(1);
    expect(Math.abs(arrows[0].angle - (view.x < 0 ? 45 : -135))).toBeLessThan(5);
  });

  test("stays on the R-pentomino's action, without a jolt", () => {
    const frames = film("follow", { pattern: "r-pentomino" }, { speed: 60, seconds: 25 });
    for (const { world, view } of frames.slice(100))
      expect(cellsInView(world, view)).toBeGreaterThan(20);
    for (const axis of ["x", "y"])
      expect(Math.max(...movesOf(frames, axis).map(Math.abs))).toBeLessThan(2);
  });

  test("goes with a puffer, not with its smoke", () => {
    const { world, view } = film(
      "follow",
      { pattern: "blinker-puffer" },
      { speed: 120, seconds: 6 },
    ).at(-1);
    expect(view.x + view.width).toBeGreaterThan(world.bounds.x + world.bounds.width);
  });

  test("stays on a gun through a jump to billions of cells", async () => {
    const { world, camera, view } = film(
      "follow",
      { pattern: "gosper-glider-gun" },
      { speed: 60, seconds: 4 },
    ).at(-1);
    const geometry = geometryOf(world.setup.board, "moore");
    const later = glide(aimCamera("follow", await jump(world, 3e10), geometry, camera), Infinity);
    expect(framingOf(later).panes[0].view).toEqual(view);
  });

  test("finds the gun, and not its stream, in a first picture", () => {
    const world = createWorld({ ...WINDOW, pattern: "gosper-glider-gun" }).step(3000);
    const [{ view }] = framingOf(
      aimCamera("follow", world, geometryOf(world.setup.board, "moore")),
    ).panes;
    expect(Math.abs(view.x) + Math.abs(view.y)).toBeLessThan(8);
  });
});

test.each([10, 20_000])("fit holds everything at %i generations a second", (speed) => {
  for (const { world, view } of film("fit", { pattern: TWO_APART }, { speed, seconds: 2 })) {
    expect(cellsInView(world, view)).toBe(10);
  }
});

describe("split", () => {
  const changes = (frames) =>
    frames.map(({ panes }) => panes.length).filter((count, at, all) => count !== all[at - 1]);

  test("divides once as two part, and never loses either", () => {
    const frames = film("split", { pattern: TWO_APART }, { speed: 40, seconds: 6 });
    expect(changes(frames)).toEqual([1, 2]);
    for (const { world, panes } of frames) {
      expect(
        panes.reduce((sum, { view }) => sum + cellsInView(world, view), 0),
      ).toBeGreaterThanOrEqual(10);
    }
    const [left, right] = frames.at(-1).panes.toSorted((a, b) => a.frame.x - b.frame.x);
    expect(left.view.x).toBeLessThan(right.view.x);
  });

  test("merges as two meet, and divides as they pass", () => {
    const passing = "o2bo$4bo$o3bo$b4o6$101bo2bo$100bo$100bo3bo$100b4o!";
    expect(changes(film("split", { pattern: passing }, { speed: 40, seconds: 6 }))).toEqual([
      2, 1, 2,
    ]);
  });

  test("has at most four panes, one of them on the action, and points to the rest", () => {
    const frames = film("split", { pattern: "r-pentomino" }, { speed: 240, seconds: 6 });
    const { world, panes, arrows } = frames.at(-1);
    expect(Math.max(...changes(frames))).toBe(4);
    expect(Math.max(...panes.map(({ view }) => cellsInView(world, view)))).toBeGreaterThan(30);
    expect(arrows.length).toBeGreaterThan(0);
  });
});
