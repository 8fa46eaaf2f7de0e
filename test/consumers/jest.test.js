import { beforeAll, expect, test } from "vitest";
import { install } from "./support/apps.js";
import { run } from "./support/processes.js";

let app;
beforeAll(async () => {
  app = await install("jest");
});

async function runJest(...flags) {
  const output = await run(app, "jest", `--cacheDirectory=${app}/.cache`, ...flags);
  expect(output).not.toMatch(/console\.\w+|Warning|did not exit|failed to exit/);
  return output;
}

test("tests pass on React 18 with no configuration, mocks or console output", async () => {
  expect(await runJest("--ci=false")).toMatch(/Snapshots: +(\d+) written, \1 total/);
});

test("the Jest snapshots match in a second run with another test order", async () => {
  expect(await runJest("--ci", "--randomize", "--seed=1")).toMatch(
    /Snapshots: +(\d+) passed, \1 total/,
  );
});
