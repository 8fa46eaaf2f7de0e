// Checks the claims that the article makes about its figures.
import { createWorld } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { GLIDER } from "./patterns";
import { GATE, hasSignal, INPUTS, switchInput } from "./gate";
import { COLLISIONS, EATER_GAME } from "./machines";

const signalOver = (world, generations) =>
  generations ? [hasSignal(world), ...signalOver(world.step(), generations - 1)] : [];

test("the gate's output is A AND B, however quickly the inputs are switchInput", () => {
  for (const pause of [0, 7, 31, 95]) {
    let world = GATE;
    const on = [false, true];
    for (const index of [0, 1, 0, 1, 0, 0, 1, 1, 0, 1, 1]) {
      on[index] = !on[index];
      world = switchInput(world, INPUTS[index], on[index]).step(pause);
      expect(new Set(signalOver(world.step(300), 30))).toEqual(new Set([on[0] && on[1]]));
    }
  }
});

test("exactly one of the four collisions leaves no cells", () => {
  const left = COLLISIONS.map(({ pattern }) => createWorld({ pattern }).step(50).population);
  expect(left.map(Boolean)).toEqual([true, false, true, true]);
});

test("the glider becomes a block when it hits the wall", () => {
  const world = createWorld({ pattern: GLIDER, width: 18, height: 12, edges: "dead" }).step(60);
  expect([world.population, world.bounds.width, world.bounds.height]).toEqual([4, 2, 2]);
});

test("the eater's slider starts before the glider arrives, and ends after the eater has recovered", () => {
  const { startAt, loop } = EATER_GAME;
  const start = createWorld(EATER_GAME).step(startAt);
  const nearEater = { x: 33, y: 21, width: 8, height: 8 };
  const isAtRest = Array.from(
    { length: loop - startAt + 1 },
    (_, at) => [...start.step(at).cells(nearEater)].length === 7,
  );
  expect(isAtRest.map(Number).join("")).toMatch(/^1{5,}0+1{5,}$/);
});
