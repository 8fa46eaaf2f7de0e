import { describe, test } from "vitest";
import { checkCanvasColor, openForSuite, testEverything } from "./checks.js";
import { launch } from "./firefox.js";

describe("as installed", () => testEverything(launch));

describe("resisting fingerprinting", () => {
  const opened = openForSuite(() => launch({ "privacy.resistFingerprinting": true }));
  test("the canvas has its color", () => checkCanvasColor(opened));
});
