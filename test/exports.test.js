// Every export is a promise. Add to these lists; never remove from them.
import * as components from "react-lifeboard";
import * as core from "react-lifeboard/core";
import { expect, test } from "vitest";

test("react-lifeboard", () => {
  expect(Object.keys(components).sort()).toEqual([
    "GenerationCounter",
    "LifeBoard",
    "LifeControls",
    "LifeEditor",
    "PatternPicker",
    "PopulationChart",
    "createLifeState",
    "exportPng",
    "exportRle",
    "exportSvg",
    "lifeReducer",
    "useLife",
  ]);
});

test("react-lifeboard/core", () => {
  expect(Object.keys(core).sort()).toEqual([
    "LifeError",
    "catalogue",
    "createWorld",
    "decodeWorld",
    "encodeWorld",
    "formatPattern",
    "identify",
    "jump",
    "loadHashLife",
    "parsePattern",
    "patternFromCells",
    "readPattern",
    "setKernel",
    "soup",
  ]);
});
