import { beforeAll, expect, test } from "vitest";
import { isInk, measureShare } from "../hosts/host-page.js";
import { install, serveBuild } from "./support/apps.js";
import { testFigurePage, testPulsarPage } from "./support/boards.js";
import { withPage } from "./support/browser.js";
import { run } from "./support/processes.js";

let site;
beforeAll(async () => {
  const app = await install("astro");
  await run(app, "astro", "build");
  site = await serveBuild(app);
});

testPulsarPage(() => site);
testFigurePage(() => `${site}figure/index.html`);

test.each([false, true])("a hero in an island has cells, with JavaScript %s", (hasScripts) =>
  withPage(
    `${site}hero/index.html`,
    { holdScript: () => !hasScripts && new Promise(() => {}) },
    async ({ page }) => {
      await page.locator("h1").waitFor();
      if (hasScripts) {
        await page.locator(".life-tile").waitFor({ state: "detached" });
        expect(await measureShare(page, "h1", isInk)).toBe(0);
      }
      expect(await measureShare(page, "section", isInk)).toBeGreaterThan(0.005);
    },
  ),
);
