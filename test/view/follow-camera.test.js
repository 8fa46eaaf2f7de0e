// The `follow` camera keeps the front of a puffer or rake in view at every speed.
import { createWorld } from "react-lifeboard/core";
import { library } from "react-lifeboard/patterns";
import { expect, test } from "vitest";
import { rightOf } from "../../src/core/rect.js";
import { alignTo } from "../../src/view/geometry.js";
import { EXHAUSTIVE } from "../support/tags.js";
import { recordFrames } from "./record-frames.js";

/** A wave that moves right at the speed of light, and leaves pulsars behind. */
const WAVE = {
  pattern: `x = 2, y = 51\n${"bo$bo$bo$bo$bo$bo$bo$bo$2o$bo$bo$bo$bo$bo$bo$bo$bo$".repeat(3)}!`,
  edges: "tube",
  width: 200,
  height: 51,
};

function play(options, speed, generations) {
  const { edges, width, height } = createWorld(options);
  const seconds = Math.min(3, generations / speed);
  return recordFrames("follow", { ...options, edges, width, height }, { speed, seconds });
}

test.each([60, 120, 1000, 5000])("the wave stays in view at %i generations per second", (speed) => {
  const lost = play(WAVE, speed, 800).filter(
    ({ world, view }) => rightOf(world.bounds) > rightOf(view),
  );
  expect(lost.map(({ world }) => world.generation)).toEqual([]);
});

/** Whether a view has a cell that is not part of the usual debris, which repeats every 30 steps. */
function showsMovement({ world, view }) {
  const area = alignTo(1, view);
  return String([...world.cells(area)]) !== String([...world.step(30).cells(area)]);
}

const movers = library.filter(({ kind }) => kind === "puffer" || kind === "rake");

test.each(movers.map((pattern) => [pattern.name, pattern]))(
  "the view stays on the moving part of %s",
  EXHAUSTIVE,
  (_, pattern) => {
    const frames = play({ pattern }, 5000, 2000).slice(4);
    expect(frames.filter((frame) => !showsMovement(frame)).length).toBe(0);
  },
);

test.each(["puffer-train", "space-rake", "pufferfish"])("the front of %s stays in view", (name) => {
  const pattern = movers.find((each) => each.name === name);
  for (const { world, view } of play({ pattern }, 2000, 1200).slice(12)) {
    const isAhead =
      name === "pufferfish" ? world.bounds.y < view.y : rightOf(world.bounds) > rightOf(view);
    expect(isAhead, `generation ${world.generation}`).toBe(false);
  }
});
