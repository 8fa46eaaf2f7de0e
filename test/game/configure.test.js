import { createLifeState, lifeReducer } from "react-lifeboard";
import { createWorld } from "react-lifeboard/core";
import { centinal, gosperGliderGun } from "react-lifeboard/patterns";
import { expect, test } from "vitest";
import { shapeOf } from "../support/reference.js";

const TORUS = { edges: "torus", width: 60, height: 40 };
const shapeOfPattern = (pattern) => shapeOf(createWorld({ pattern }).cells());
const wrapped = (pattern, left, top) =>
  shapeOfPattern(pattern).map(([x, y]) => [(x + left) % 60, (y + top) % 40]);

function configure(board, cells, options) {
  const state = createLifeState({ pattern: createWorld(board).set(cells, 1) });
  const { world, error } = lifeReducer(state, { type: "configure", options });
  expect(error).toBeNull();
  return world;
}

test.each([
  ["larger", { width: 120, height: 80 }],
  ["smaller", { width: 42, height: 28 }],
  ["wider", { width: 61 }],
  ["infinite", { edges: "infinite" }],
  ["walled", { edges: "dead" }],
])("a pattern that wraps around a torus stays whole when the board becomes %s", (_, options) => {
  for (const pattern of ["glider", "pulsar", gosperGliderGun]) {
    for (const [left, top] of [
      [58, 10],
      [10, 39],
      [59, 38],
      [50, 35],
      [30, 0],
    ]) {
      const world = configure(TORUS, wrapped(pattern, left, top), options);
      expect(shapeOf(world.cells())).toEqual(shapeOfPattern(pattern));
    }
  }
});

test("objects keep their position relative to the center when a torus is resized", () => {
  const cells = [...wrapped("block", 59, 5), ...wrapped("block", 30, 20)];
  const world = configure(TORUS, cells, { width: 120, height: 80 });
  expect([...world.cells()].join(" ")).toBe("29,25 30,25 29,26 30,26 60,40 61,40 60,41 61,41");
});

test("a pattern that nearly fills its torus is not joined at its ends", () => {
  const world = configure(TORUS, wrapped(centinal, 4, 10), { width: 120, height: 80 });
  expect(shapeOf(world.cells())).toEqual(shapeOfPattern(centinal));
});

test.each([
  ["Klein bottle", "B3/S23:K20*,12"],
  ["shifted torus", "B3/S23:T20+5,12"],
  ["tube", "B3/S23:T0,12"],
])("a glider that is crossing the seam of a %s is still a glider on the plane", (_, rule) => {
  for (let generation = 0; generation < 48; generation++) {
    const cells = [...createWorld({ pattern: "glider", rule }).step(generation).cells()];
    const world = configure({ rule }, cells, { edges: "infinite" });
    expect([world.bounds.width, world.bounds.height, world.step(40).population]).toEqual([3, 3, 5]);
  }
});
