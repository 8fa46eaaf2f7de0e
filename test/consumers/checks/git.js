import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { run } from "../support/processes.js";
import { ROOT } from "../support/workspace.js";

// npm clones the last commit and builds it, so uncommitted changes play no part here.
export default (check, workspace) =>
  check("an install from a git URL renders a board", async () => {
    const commit = (await run(ROOT, "git", "rev-parse", "HEAD")).trim();
    const app = await workspace.install("git", `git+${pathToFileURL(ROOT)}#${commit}`);
    assert.match(await run(app, "node", "render.js"), /^<div [^>]*data-population="48".*<svg /);
  });
