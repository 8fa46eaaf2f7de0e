// Opens the built Storybook from a sub-path, as a visitor would, and follows the manual's links.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { chromium } from "playwright";
import { preview } from "vite";
import { executablePath } from "./support/chromium.js";

const { entries } = JSON.parse(readFileSync("storybook-static/index.json", "utf8"));
const docsPages = Object.values(entries).filter(({ type }) => type === "docs");

const server = await preview({
  configFile: false,
  appType: "mpa",
  base: "/some/folder/",
  build: { outDir: "storybook-static" },
  preview: { host: "127.0.0.1", port: 0 },
});
const [address] = server.resolvedUrls.local;
const browser = await chromium.launch({ executablePath });

try {
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("response", (response) => response.status() >= 400 && faults.push(response.url()));

  await page.goto(address);
  const frame = page.frameLocator("#storybook-preview-iframe");
  await frame.getByRole("heading", { name: "react-lifeboard" }).waitFor();
  await frame.getByRole("button", { name: "Pause" }).first().waitFor();

  for (const { id, title } of docsPages) {
    await page.goto(`${address}iframe.html?id=${id}&viewMode=docs`);
    await page.locator(".sbdocs-content h1").first().waitFor();
    const links = await page
      .locator(".sbdocs-content a[href*='path=']")
      .evaluateAll((all) => all.map(({ href }) => href));
    for (const link of links) {
      assert.ok(link.startsWith(address), `${title}: ${link} leaves the site`);
      assert.ok(
        new URL(link).searchParams.get("path").split("/").at(-1) in entries,
        `${title}: ${link} leads nowhere`,
      );
    }
  }
  assert.deepEqual(faults, []);
  console.log(
    `The static Storybook opens from a sub-path, and so do its ${docsPages.length} docs pages.`,
  );
} finally {
  await browser.close();
  await server.close();
}
