// Every export is a promise. Add to these lists; never remove from them.
import * as components from "react-lifeboard";
import * as core from "react-lifeboard/core";
import { expect, test } from "vitest";
import released from "./released-types.json";
import { exportedTypes } from "./support/exported-types.js";

test("react-lifeboard", () => {
  expect(Object.keys(components).sort()).toEqual([
    "Brush",
    "Description",
    "GenerationCounter",
    "Highlight",
    "LifeBackground",
    "LifeBoard",
    "LifeControls",
    "LifeEditor",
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
    "lifeReducer",
    "useBoard",
    "useCensus",
    "useLife",
  ]);
});

test("react-lifeboard/core", () => {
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

test("every released type is still exported, with all of its members", () => {
  const present = exportedTypes(Object.keys(released));
  for (const [entry, types] of Object.entries(released)) {
    for (const [name, members] of Object.entries(types)) {
      expect(present[entry][name], name).toEqual(expect.arrayContaining(members));
    }
  }
});
