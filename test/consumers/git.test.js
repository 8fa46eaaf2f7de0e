import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { install } from "./support/apps.js";
import { ROOT, run } from "./support/processes.js";

// npm clones the last commit and builds it, so uncommitted changes play no part here.
test("an install from a git URL renders a board", async () => {
  const commit = (await run(ROOT, "git", "rev-parse", "HEAD")).trim();
  const app = await install("git", `git+${pathToFileURL(ROOT)}#${commit}`);
  expect(await run(app, "node", "render.js")).toMatch(/^<div [^>]*data-population="48".*<svg /);
});
