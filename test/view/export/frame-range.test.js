import { createWorld } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { runToEnd } from "../../../src/core/task.js";
import { getFrameRange } from "../../../src/view/export/frame-range.js";
import { GOSPER_GUN, worldOf } from "../../core/worlds/support.js";

function framesShown(world) {
  const { first, length } = runToEnd(getFrameRange(world, "period"));
  return { from: first.generation, length };
}

/** Two gliders that collide and leave one glider at generation 18. */
const COLLISION = "21,10 22,11 20,12 21,12 22,12 28,15 26,15 27,16 26,16 27,17"
  .split(" ")
  .map((cell) => cell.split(",").map(Number));

test.each([
  ["a collision on a torus", worldOf(COLLISION, { width: 60, height: 40 }), 18],
  ["a collision on the plane", worldOf(COLLISION, { edges: "infinite" }), 18],
  ["a row of ten, which becomes a pentadecathlon", createWorld({ pattern: "10o!" }), 2],
  ["diehard", createWorld({ pattern: "diehard" }), 130],
  ["the B-heptomino, whose gliders leave", createWorld({ pattern: "b-heptomino" }), 148],
  ["the B-heptomino, later on", createWorld({ pattern: "b-heptomino" }).step(30), 148],
])("%s is shown from the given world to its end", (_, world, end) => {
  const { from, length } = framesShown(world);
  expect(from).toBe(world.generation);
  expect(from + length - end).toBeGreaterThanOrEqual(12);
  expect(from + length - end).toBeLessThanOrEqual(60);
});

test.each([
  [{ pattern: "pentadecathlon" }, 15],
  [{ pattern: "glider", edges: "infinite" }, 4],
  [{ pattern: "glider", width: 10, height: 10 }, 40],
])("%j already repeats, and is shown for one period", (options, length) => {
  expect(framesShown(createWorld(options).step(3))).toEqual({ from: 3, length });
});

test.each(["infinite", "margin"])(
  "a gun on %s edges is shown for one period, after its stream has filled the view",
  (edges) => {
    const { from, length } = framesShown(
      createWorld({ pattern: GOSPER_GUN, edges, width: 44, height: 20 }),
    );
    expect(length).toBe(30);
    expect(from).toBeGreaterThan(30);
  },
);

test("a gun that is destroyed by its own gliders is shown from the start", () => {
  const { from, length } = framesShown(createWorld({ pattern: GOSPER_GUN, width: 40, height: 20 }));
  expect(from).toBe(0);
  expect(length).toBeGreaterThan(100);
});
