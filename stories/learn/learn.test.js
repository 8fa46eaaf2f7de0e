// What the article claims of its machines.
import { createWorld } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { GLIDER } from "./creatures";
import { GATE, hasSignal, INPUTS, switched } from "./gate";
import { COLLISIONS } from "./machines";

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
