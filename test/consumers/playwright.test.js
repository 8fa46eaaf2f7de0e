// Runs the screenshot example from the manual's testing page as a user would.
import { copyFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { executablePath } from "../support/chromium.js";
import { install, serveBuild } from "./support/apps.js";
import { ROOT, run } from "./support/processes.js";

test("screenshots from one run match in later runs", async () => {
  const app = await install("playwright");
  for (const file of ["screenshot-page.tsx", "screenshots.spec.js"])
    copyFileSync(join(ROOT, "stories/snippets", file), join(app, file));
  await run(app, "vite", "build");
  const use = { baseURL: await serveBuild(app), launchOptions: { executablePath } };
  const config = {
    use,
    snapshotPathTemplate: "{arg}{ext}",
    expect: { toHaveScreenshot: { threshold: 0 } },
  };
  writeFileSync(join(app, "playwright.config.js"), `export default ${JSON.stringify(config)};`);

  await run(app, "playwright", "test", "--update-snapshots");
  expect(await run(app, "playwright", "test", "--repeat-each=2")).toMatch(/6 passed/);
  // A blank picture of this size compresses to under 1,000 bytes.
  for (const name of ["board", "canvas", "hero"])
    expect(statSync(join(app, `${name}.png`)).size).toBeGreaterThan(1100);
});
