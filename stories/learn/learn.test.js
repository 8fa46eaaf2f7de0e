// What the article claims of its machines.
import { createWorld } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { GLIDER } from "./creatures";
import { GATE, hasSignal, INPUTS, switched } from "./gate";
import { COLLISIONS, EATER_GAME } from "./machines";

const signalOver = (world, generations) =>
  generations ? [hasSignal(world), ...signalOver(world.step(), generations - 1)] : [];

test("the gate's output is A and B, however soon one switch follows another", () => {
  for (const pause of [0, 7, 31, 95]) {
    let world = GATE;
    const on = [false, true];
    for (const index of [0, 1, 0, 1, 0, 0, 1, 1, 0, 1, 1]) {
      on[index] = !on[index];
      world = switched(world, INPUTS[index], on[index]).step(pause);
      expect(new Set(signalOver(world.step(300), 30))).toEqual(new Set([on[0] && on[1]]));
    }
  }
});

test("of the four collisions, one leaves nothing", () => {
  const left = COLLISIONS.map(({ pattern }) => createWorld({ pattern }).step(50).population);
  expect(left.map(Boolean)).toEqual([true, false, true, true]);
});

test("the walled glider becomes a block", () => {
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
