import { describe, test } from "vitest";
import { checkCanvasColor, openForSuite, testEverything } from "./checks.js";
import { launch } from "./firefox.js";

describe("Firefox with default settings", () => testEverything(launch));

describe("Firefox with resistFingerprinting", () => {
  const opened = openForSuite(() => launch({ "privacy.resistFingerprinting": true }));
  test("the canvas paints live cells in the theme's color", () => checkCanvasColor(opened));
});
