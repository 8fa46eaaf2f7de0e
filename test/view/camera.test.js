import { createWorld, jump } from "react-lifeboard/core";
import { describe, expect, test } from "vitest";
import { aimCamera, framingOf, advanceCamera, isAnimating } from "../../src/view/camera/camera.js";
import { geometryOf } from "../../src/view/geometry.js";
import { EXHAUSTIVE } from "../support/tags.js";
import { cellsInView, recordFrames, TWO_APART, WINDOW } from "./record-frames.js";

const movesOf = (frames, axis) =>
  frames.slice(1).map(({ view }, index) => view[axis] - frames[index].view[axis]);

describe("the follow camera", () => {
  test.each([
    ["glider", 1 / 4],
    ["spaceship", 1 / 2],
    ["heavyweight-spaceship", 1 / 2],
    ["copperhead", 1 / 10],
  ])("moves at the constant speed of the %s", (pattern, cellsPerGeneration) => {
    const frames = recordFrames("follow", { pattern }, { speed: 10, seconds: 30 }).slice(-180);
    const pace = (cellsPerGeneration * 10) / 60;
    for (const move of movesOf(frames, "x"))
      expect(Math.abs(Math.abs(move) / pace - 1)).toBeLessThan(0.1);
    if (pattern !== "glider")
      expect(Math.max(...movesOf(frames, "y").map(Math.abs))).toBeLessThan(1e-6);
  });

  test.each(["pulsar", "pentadecathlon", "reflector", "queen-bee-shuttle", "gosper-glider-gun"])(
    "comes to rest on the %s",
    EXHAUSTIVE,
    (pattern) => {
      const frames = recordFrames("follow", { pattern }, { speed: 60, seconds: 10 }).slice(360);
      expect(frames.filter(({ camera }) => isAnimating(camera))).toEqual([]);
      expect(cellsInView(frames[0].world, frames[0].view)).toBeGreaterThan(11);
      expect(Math.abs(frames[0].view.x) + Math.abs(frames[0].view.y)).toBeLessThan(8);
    },
  );

  test.each([
    ["two ships at opposite ends", "bo$2bo$3o30$55b3o$55bo$56bo!"],
    ["an active area and a distant still life", "b2o$2o$bo36$57b2o$57b2o!"],
    ["a ship beside a still life", "2o$2o20$50bo2bo$49bo$49bo3bo$49b4o!"],
  ])("does not move while %s are all in view", (_, pattern) => {
    for (const { view } of recordFrames("follow", { pattern }, { speed: 2, seconds: 1 })) {
      expect(view).toEqual({ x: 0, y: 0, width: 60, height: 40 });
    }
  });

  test("shows the whole of a pattern that fits, wherever its file puts it", () => {
    const pattern = "#CXRLE Pos=-900,700\nx = 0, y = 0\nb2o$2o$bo36$58b2o$58b2o!";
    const [{ world, view }] = recordFrames("follow", { pattern }, { speed: 0, seconds: 1 });
    expect(cellsInView(world, view)).toBe(9);
  });

  test("keeps a ship in view at any speed", () => {
    for (const { world, view } of recordFrames(
      "follow",
      { pattern: "glider" },
      { speed: 50_000, seconds: 1 },
    )) {
      expect(cellsInView(world, view)).toBe(5);
    }
  });

  test("follows one of two gliders, and shows an arrow to the other", () => {
    const frames = recordFrames("follow", { pattern: TWO_APART }, { speed: 60, seconds: 6 });
    expect(new Set(movesOf(frames.slice(120), "x").map(Math.sign)).size).toBe(1);
    const { world, view, arrows } = frames.at(-1);
    expect(cellsInView(world, view)).toBe(5);
    expect(arrows).toHaveLength(1);
    expect(Math.abs(arrows[0].angle - (view.x < 0 ? 45 : -135))).toBeLessThan(5);
  });

  test("follows the R-pentomino's active area without sudden moves", EXHAUSTIVE, () => {
    const frames = recordFrames("follow", { pattern: "r-pentomino" }, { speed: 60, seconds: 25 });
    for (const { world, view } of frames.slice(100))
      expect(cellsInView(world, view)).toBeGreaterThan(20);
    for (const axis of ["x", "y"])
      expect(Math.max(...movesOf(frames, axis).map(Math.abs))).toBeLessThan(2);
  });

  test("follows a puffer instead of the debris behind it", EXHAUSTIVE, () => {
    const { world, view } = recordFrames(
      "follow",
      { pattern: "blinker-puffer" },
      { speed: 120, seconds: 6 },
    ).at(-1);
    expect(view.x + view.width).toBeGreaterThan(world.bounds.x + world.bounds.width);
  });

  test("stays on a gun through a jump to billions of cells", EXHAUSTIVE, async () => {
    const { world, camera, view } = recordFrames(
      "follow",
      { pattern: "gosper-glider-gun" },
      { speed: 60, seconds: 4 },
    ).at(-1);
    const geometry = geometryOf(world.setup.board, "moore");
    const later = advanceCamera(
      aimCamera("follow", await jump(world, 3e10), geometry, camera),
      Infinity,
    );
    expect(framingOf(later).panes[0].view).toEqual(view);
  });

  test("starts on a gun instead of its stream of gliders", () => {
    const world = createWorld({ ...WINDOW, pattern: "gosper-glider-gun" }).step(3000);
    const [{ view }] = framingOf(
      aimCamera("follow", world, geometryOf(world.setup.board, "moore")),
    ).panes;
    expect(Math.abs(view.x) + Math.abs(view.y)).toBeLessThan(8);
  });
});

test.each([10, 20_000])("the fit camera shows every cell at %i generations per second", (speed) => {
  for (const { world, view } of recordFrames(
    "fit",
    { pattern: TWO_APART },
    { speed, seconds: 2 },
  )) {
    expect(cellsInView(world, view)).toBe(10);
  }
});
