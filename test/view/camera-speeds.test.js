// These tests check that each camera keeps its subjects in view at every speed.
import { describe, expect, test } from "vitest";
import { SPEED_NOTCHES } from "../support/speeds.js";
import { EXHAUSTIVE } from "../support/tags.js";
import { cellsInView, recordFrames, THREE_SHIPS } from "./record-frames.js";

const cellsShown = ({ world, panes, geometry }) =>
  panes.reduce((sum, { view }) => sum + cellsInView(world, view, geometry), 0);

/**
 * Each pattern has at most four objects, so `split` and `fit` must show every cell. `follow` shows
 * one spaceship.
 */
const FLEETS = [
  ["three ships", { pattern: THREE_SHIPS, width: 54, height: 36 }],
  ["four gliders", { pattern: "3o5b3o$o9bo$bo7bo4$bo7bo$o9bo$3o5b3o!", width: 36, height: 40 }],
  ["two ships that pass", { pattern: "o2bo$4bo$o3bo$b4o6$101bo2bo$100bo$100bo3bo$100b4o!" }],
];

function expectFleetInView(options, speed, seconds) {
  for (const mode of ["split", "fit", "follow"]) {
    const frames = recordFrames(mode, options, { speed, seconds });
    const due = ({ world }) => (mode === "follow" ? 5 : world.population);
    const lacking = frames.filter((frame) => cellsShown(frame) < due(frame));
    expect(lacking.length / frames.length, mode).toBeLessThanOrEqual(0.05);
    expect(lacking.filter((frame) => !cellsShown(frame)).length, mode).toBe(0);
  }
}

describe.each(FLEETS)("%s", (_, options) => {
  const title = "stay in view at %s generations per second";
  test.each([120, 1000])(title, (speed) => expectFleetInView(options, speed, 1.5));
  test.each(SPEED_NOTCHES)(title, EXHAUSTIVE, (speed) => expectFleetInView(options, speed, 6));
});

function expectNoEmptyFrame(options, speed, generations) {
  for (const mode of ["split", "follow"]) {
    const frames = recordFrames(mode, options, {
      speed,
      seconds: Math.min(6, generations / speed),
    });
    const empty = frames.filter((frame) => frame.world.population && !cellsShown(frame));
    expect(empty.map(({ world }) => `${mode} ${world.generation}`)).toEqual([]);
  }
}

const REPLICATOR = { pattern: "o!", rule: "B1357/S1357", width: 20, height: 14 };

test("no frame is empty, even if the center of the pattern is empty", () =>
  expectNoEmptyFrame(REPLICATOR, 60, 40));

function expectAllCopiesInView(size, speed) {
  const seconds = Math.min(8, 140 / speed);
  const frames = recordFrames("split", { ...REPLICATOR, ...size }, { speed, seconds });
  // In a crowded world, the camera answers only for the area around its panes, and arrows point to the rest.
  const lacking = frames.filter(
    (frame) => !frame.camera.summary.overview && cellsShown(frame) < frame.world.population,
  );
  expect(lacking.length / frames.length).toBeLessThanOrEqual(0.05);
}

describe("with more growing groups than panes, split shows them all", () => {
  test("at 250 generations per second", () => expectAllCopiesInView({}, 250));
  test.each(SPEED_NOTCHES.filter((speed) => speed >= 5))(
    "in a small and a large window at %i generations per second",
    EXHAUSTIVE,
    (speed) => {
      expectAllCopiesInView({}, speed);
      expectAllCopiesInView({ width: 60, height: 40 }, speed);
    },
  );
});

describe.each([
  ["the Replicator rule", REPLICATOR, 140],
  ["the HighLife replicator", { pattern: "replicator" }, 1000],
  ["the B-heptomino", { pattern: "b-heptomino", width: 30, height: 20 }, 1000],
  ["the acorn", { pattern: "acorn", width: 30, height: 20 }, 1000],
  ["a ship in a tube", { pattern: "spaceship", edges: "tube", height: 20 }, 5000],
])("%s", EXHAUSTIVE, (_, options, generations) => {
  test.each(SPEED_NOTCHES.filter((speed) => speed >= 20))(
    "has no empty frame at %i generations per second",
    (speed) => expectNoEmptyFrame(options, speed, generations),
  );
});
