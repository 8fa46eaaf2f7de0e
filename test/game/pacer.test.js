import { createWorld } from "react-lifeboard/core";
import { describe, expect, test } from "vitest";
import { createPacer } from "../../src/game/pacer.js";
import { SPEED_NOTCHES } from "../support/speeds.js";

const FRAME = { seconds: 1 / 60, totalSeconds: 0, budgetMs: Infinity };

/**
 * Returns a function that plays a loop for some seconds, and returns the generation of each frame.
 */
function createPlayer(options, last) {
  const [pacer, start] = [createPacer(), createWorld(options)];
  let world = start;
  return (speed, seconds) =>
    Array.from({ length: 60 * seconds }, () => {
      world = pacer.advance(world, FRAME, { speed, last, start }) ?? start;
      return world.generation;
    });
}

const restartsIn = (shown) => [...shown.keys()].filter((at) => shown[at] < shown[at - 1]);

describe.each([
  ["a glider that has moved on a torus", { pattern: "glider", width: 12, height: 12 }, 3],
  ["a glider that has moved on the plane", { pattern: "glider", edges: "infinite" }, 3],
  ["a pulsar that is cut short", { pattern: "pulsar" }, 1],
])("a loop of %s", (_, options, last) => {
  test("shows its last generation for over two thirds of a second at any speed", () => {
    for (const speed of [...SPEED_NOTCHES, Infinity]) {
      const shown = createPlayer(options, last)(speed, Math.max(3, 20 / speed));
      const restarts = restartsIn(shown);
      expect(restarts.length).toBeGreaterThan(1);
      for (const at of restarts) expect(shown.slice(at - 41, at)).toEqual(Array(41).fill(last));
    }
  });
});

test.each([
  [{ pattern: "pulsar" }, 2],
  [{ pattern: "glider", width: 5, height: 5 }, 19],
])("a seamless loop keeps its speed (%#)", (options, last) => {
  for (const speed of [1, 10, 30]) {
    const endless = createPlayer(options, undefined)(speed, 4);
    expect(createPlayer(options, last)(speed, 4)).toEqual(endless.map((at) => at % (last + 1)));
  }
});

test("slowing down at the end of a loop delays the restart by at most one generation", () => {
  const play = createPlayer({ pattern: "pulsar" }, 1);
  expect(play(5000, 0.1).at(-1)).toBe(1);
  expect(play(2, 1.5)).toContain(0);
});
