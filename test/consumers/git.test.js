import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { install } from "./support/apps.js";
import { ROOT, run } from "./support/processes.js";

// npm clones and builds the last commit, so this test does not see uncommitted changes.
test("an install from a git URL renders a board", async () => {
  const commit = (await run(ROOT, "git", "rev-parse", "HEAD")).trim();
  const app = await install("git", `git+${pathToFileURL(ROOT)}#${commit}`);
  expect(await run(app, "node", "render.js")).toMatch(/^<div [^>]*data-population="48".*<svg /);
});
