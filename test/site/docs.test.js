import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { entries, entriesOfType } from "./serve.js";
import { visitSite } from "./visitor.js";

test("the site follows the device's theme, and its docs pages fit a phone and have no broken links", async () => {
  const { page, address } = await visitSite();
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(address);
  const frame = page.frameLocator("#storybook-preview-iframe");
  await frame.getByRole("heading", { name: "react-lifeboard" }).waitFor();
  await frame.getByRole("button", { name: "Pause" }).first().waitFor();
  await frame.locator("html[data-theme=dark]").waitFor();
  await page.emulateMedia({ colorScheme: "light" });
  await frame.locator("html[data-theme=light]").waitFor();

  await page.setViewportSize({ width: 390, height: 800 });
  for (const { id, title } of entriesOfType("docs")) {
    await page.goto(`${address}iframe.html?id=${id}&viewMode=docs`);
    await page.locator(".sbdocs-content h1").first().waitFor();
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert.ok(width <= 390, `${title} is ${width} px wide on a phone`);
    const cellWidths = await page
      .locator(".docs-table td:visible")
      .evaluateAll((cells) => cells.map(({ offsetWidth }) => offsetWidth));
    assert.ok(Math.min(...cellWidths) > 300, `${title} has a narrow column on a phone`);
    assert.equal(await page.getByRole("alert").count(), 0, `${title} shows an error`);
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
});

test("a link in the manual opens its page at the heading that it names", async () => {
  const { page, address } = await visitSite();
  await page.goto(`${address}?path=/docs/components-uselife--docs`);
  const frame = page.frameLocator("#storybook-preview-iframe");
  await frame.getByRole("link", { name: "how they differ" }).click();
  const heading = frame.getByRole("heading", { name: /back, rewind, reset or undo/ });
  await expect
    .poll(() => heading.evaluate((element) => Math.abs(element.getBoundingClientRect().top)))
    .toBeLessThan(200);
  await page.goBack();
  await frame.getByRole("link", { name: "how they differ" }).waitFor();
});

test("an example's placeholder link stays in the site, and the search names each guide", async () => {
  const { page, address } = await visitSite();
  const guide = `${address}?path=/docs/guides-add-a-background--docs`;
  await page.goto(guide);
  const frame = page.frameLocator("#storybook-preview-iframe");
  await frame.getByRole("link", { name: "Get started" }).click();
  await page.locator("#storybook-explorer-searchfield").fill("add a background");
  await page.getByRole("option", { name: /^Add a background/ }).waitFor();
  expect(page.url()).toBe(guide);
});

test("the tables of props fit a window of 1280 px", async () => {
  const { page, address } = await visitSite();
  await page.setViewportSize({ width: 980, height: 800 });
  for (const { id, title } of entriesOfType("docs").filter(({ id }) => /^components/.test(id))) {
    await page.goto(`${address}iframe.html?id=${id}&viewMode=docs`);
    await page.locator(".sbdocs-content h1").first().waitFor();
    const ends = await page
      .locator(".docs-table td:last-child")
      .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().right));
    assert.ok(Math.max(...ends) <= 980, `${title} has a column off the screen`);
  }
});

test.each(["no-preference", "reduce"])(
  "with motion %s, Tab leads through the article about the gun",
  async (reducedMotion) => {
    const { page, address } = await visitSite();
    await page.emulateMedia({ reducedMotion });
    await page.setViewportSize({ width: 360, height: 700 });
    await page.goto(`${address}iframe.html?id=glider-gun--article`);
    await page.getByRole("note").first().waitFor();
    const labeled = [];
    for (const generation of [0, 14, 17, 30, 70, 85, 90, 190]) {
      await page.keyboard.press("Tab");
      await page.locator(`[data-generation="${generation}"]`).waitFor();
      if (await page.getByText("The first glider").count()) labeled.push(generation);
    }
    expect(labeled).toEqual([17, 30, 70]);
  },
);
