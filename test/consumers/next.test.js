import assert from "node:assert/strict";
import { beforeAll, test } from "vitest";
import { install } from "./support/apps.js";
import {
  plays,
  serverBoard,
  testExtrasPage,
  testFigurePage,
  testPulsarPage,
} from "./support/boards.js";
import { withPage } from "./support/browser.js";
import { run, serve } from "./support/processes.js";

let site;
beforeAll(async () => {
  const app = await install("next");
  await run(app, "next", "build");
  site = await serve(app, "next", "start", "--hostname", "127.0.0.1", "--port", "0");
});

testPulsarPage(() => site);
testFigurePage(() => `${site}figure`);
testExtrasPage(() => `${site}extras`);

test("a server component calls /core, and passes a Pattern as a prop", async () => {
  assert.equal((await serverBoard(`${site}core`, "glider")).population, 5);
  await withPage(`${site}core`, {}, async ({ page, complaints }) => {
    assert.equal((await plays(page.locator("#glider"))).population, 5);
    assert.equal(await page.locator("#kind").textContent(), "spaceship");
    assert.equal(await page.locator("#ash").textContent(), "116");
    assert.deepEqual(complaints, []);
  });
});

test("a client component with useLife and every component hydrates, and plays", () =>
  withPage(`${site}game`, {}, async ({ page, complaints }) => {
    assert.equal((await plays(page.locator("#game"))).population, 5);
    assert.deepEqual(complaints, []);
  }));

/** Returns the number of reddish pixels in an element. */
async function countRedPixels(page, selector) {
  const png = (await page.locator(selector).screenshot()).toString("base64");
  return page.evaluate(async (png) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(png), (sign) => sign.charCodeAt(0))]),
    );
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    return data.filter(
      (red, at) => at % 4 === 0 && red > 240 && data[at + 1] < 200 && data[at + 1] === data[at + 2],
    ).length;
  }, png);
}

test("without JavaScript, a seeded hero has cells", () =>
  withPage(`${site}hero`, { javaScriptEnabled: false }, async ({ page }) => {
    await page.waitForLoadState();
    assert.ok((await countRedPixels(page, "header")) > 2000);
  }));

test("a hero hydrates without warnings, plays, and keeps its headline free of cells", () =>
  withPage(`${site}hero`, {}, async ({ page, complaints }) => {
    await plays(page.locator("header > [data-generation]"));
    await page.locator(".life-tile").waitFor({ state: "detached" });
    assert.equal(await countRedPixels(page, "h1"), 0);
    assert.ok((await countRedPixels(page, "[data-life-target]")) > 0);
    assert.deepEqual(complaints, []);
  }));

test("the Tailwind classes of the theming page override inline styles", () =>
  withPage(`${site}hero`, {}, async ({ page }) => {
    await page.waitForLoadState();
    const read = (selector, name) =>
      page
        .locator(selector)
        .first()
        .evaluate((element, name) => getComputedStyle(element)[name], name);
    assert.equal(await read("header > div", "opacity"), "0.7");
    assert.equal(await read("#important", "gap"), "16px");
    assert.equal(await read("#parts button", "padding"), "8px");
    await page.setViewportSize({ width: 400, height: 800 });
    assert.equal(await read("#important", "display"), "none");
  }));
