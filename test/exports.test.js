// Users depend on every export. Add to these lists, and never remove from them.
import { readFileSync } from "node:fs";
import * as components from "react-lifeboard";
import * as core from "react-lifeboard/core";
import { expect, test } from "vitest";
import { EXHAUSTIVE } from "./support/tags.js";

test("react-lifeboard has exactly the expected exports", () => {
  expect(Object.keys(components).sort()).toEqual([
    "Brush",
    "Description",
    "GenerationCounter",
    "Highlight",
    "LifeBackground",
    "LifeBoard",
    "LifeControls",
    "LifeEditor",
    "LifeFigure",
    "LifeTimeline",
    "NeighborCounts",
    "PanZoom",
    "PatternPicker",
    "PopulationChart",
    "createLifeState",
    "exportGif",
    "exportPng",
    "exportRle",
    "exportSvg",
    "exportSvgAsync",
    "lifeReducer",
    "useBoard",
    "useCensus",
    "useIdentify",
    "useLife",
  ]);
});

test("react-lifeboard/core has exactly the expected exports", () => {
  expect(Object.keys(core).sort()).toEqual([
    "LifeError",
    "catalogue",
    "census",
    "censusAsync",
    "compose",
    "createWorld",
    "decodeWorld",
    "describePattern",
    "encodeWorld",
    "formatPattern",
    "identify",
    "identifyAsync",
    "jump",
    "loadHashLife",
    "parsePattern",
    "patternFromCells",
    "patternFromImage",
    "patternFromText",
    "readPattern",
    "searchPatterns",
    "setKernel",
    "soup",
  ]);
});

// `node test/support/print-types.js` prints the lines for the current code.
test("every released export keeps its members, and each member its type", EXHAUSTIVE, async () => {
  // The compiler takes a second to load, so only this test imports it.
  const { describeExports } = await import("./support/exported-types.js");
  const released = readFileSync("test/released-types.txt", "utf8").trim().split("\n");
  const present = new Set(describeExports());
  expect(released.length).toBeGreaterThan(1000);
  expect(released.filter((line) => !present.has(line))).toEqual([]);
});
