import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { install, serveBuild } from "./support/apps.js";
import { plays, testPulsarPage } from "./support/boards.js";
import { withPage } from "./support/browser.js";
import { run } from "./support/processes.js";

// The app pins @lezer/lr, because with version 1.4.14 Parcel fails with "Undefined dialect json".
let app, site;
beforeAll(async () => {
  app = await install("parcel");
  await run(app, "node", "common/prerender.js", ".", "common/hydrate.js");
});

/**
 * Puts the server's HTML back into a built page, because Parcel's minifier rewrites its styles and
 * paths.
 */
function restoreServerHtml(page) {
  const MAIN = /<main.*<\/main>/s;
  const [main] = MAIN.exec(readFileSync(join(app, page), "utf8"));
  const built = join(app, "dist", page);
  writeFileSync(
    built,
    readFileSync(built, "utf8").replace(MAIN, () => main),
  );
}

describe.each([
  ["with no configuration", false],
  ["with packageExports", true],
])("%s", (_, packageExports) => {
  beforeAll(async () => {
    const pages = ["pulsar.html", "extras.html"];
    if (packageExports) {
      await run(app, "npm", "pkg", "set", "@parcel/resolver-default.packageExports=true", "--json");
      pages.push("subpaths.html");
    }
    await run(app, "parcel", "build", ...pages, "--no-cache", "--no-source-maps");
    ["pulsar.html", "extras.html"].forEach(restoreServerHtml);
    site = await serveBuild(app);
  });

  testPulsarPage(() => `${site}pulsar.html`, { loadsOnDemand: false });

  test("boards that need the readers, the plane and the cameras play", () =>
    withPage(`${site}extras.html`, {}, async ({ page, complaints }) => {
      for (const id of ["rle", "bounce"])
        expect((await plays(page.locator(`#${id}`))).population).toBe(5);
      await plays(page.locator("#acorn"));
      expect(complaints).toEqual([]);
    }));

  if (packageExports) {
    test("/core and /patterns can be imported, and a jump loads HashLife", () =>
      withPage(`${site}subpaths.html`, {}, async ({ page }) => {
        // The R-pentomino settles with 116 cells.
        expect(await page.locator("output:not(:empty)").textContent()).toBe("116");
      }));
  }
});
