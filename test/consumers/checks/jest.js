import assert from "node:assert/strict";
import { run } from "../support/processes.js";

export default async function checkJest(check, workspace) {
  const app = await workspace.install("jest");

  async function runJest(...flags) {
    const output = await run(app, "jest", `--cacheDirectory=${app}/.cache`, ...flags);
    assert.doesNotMatch(output, /console\.\w+|Warning|did not exit|failed to exit/);
    return output;
  }

  await check("tests pass on React 18 with no configuration, mocks or console output", async () => {
    assert.match(await runJest("--ci=false"), /Snapshots: +(\d+) written, \1 total/);
  });
  await check("their snapshots hold in a second run, in another order", async () => {
    assert.match(
      await runJest("--ci", "--randomize", "--seed=1"),
      /Snapshots: +(\d+) passed, \1 total/,
    );
  });
}
