import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { visitSite } from "./visitor.js";

test("controls can be set, emptied and reloaded, and a story without controls opens the Code panel", async () => {
  const { page, address } = await visitSite();
  const frame = page.frameLocator("#storybook-preview-iframe");
  const panel = page.locator("#storybook-panel-root");
  const open = (id) => page.goto(`${address}?path=/story/${id}`);

  async function expectNoError(what) {
    await page.waitForTimeout(300);
    assert.ok(await frame.locator("#storybook-root > *").isVisible(), `${what} breaks the story`);
    assert.deepEqual(await frame.locator("#storybook-root [role=alert]").allInnerTexts(), [], what);
  }

  for (const id of [
    "examples--glider",
    "components-lifeboard--standalone",
    "components-lifeeditor--drawing",
    "components-lifecontrols--everything",
    "components-patternpicker--whole-catalogue",
    "components-generationcounter--generation",
  ]) {
    await open(id);
    await panel.locator("tbody tr").first().waitFor();
    const unset = panel.getByRole("button", { name: /^Set / });
    for (let left = await unset.count(); left; left--) await unset.first().click();
    await expectNoError(`Setting every control of ${id}`);
    for (const field of await panel.locator("textarea:visible, input[type=number]:visible").all())
      await field.fill("");
    await expectNoError(`Emptying every control of ${id}`);
  }

  await open("components-lifeeditor--drawing");
  await panel.getByLabel("zoomIn").check();
  await frame.getByRole("button", { name: "Draw" }).waitFor({ state: "detached" });
  await expectNoError("Choosing a tool");

  await open("examples--block");
  await panel.locator("#set-rule").click();
  await panel.locator("#control-rule").fill("B3/S");
  const isDead = frame.getByRole("img", { name: / 0 live cells/ });
  await isDead.waitFor();
  await page.waitForURL(/text=rule/);
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await isDead.waitFor();
  await open("examples--block&args=pattern:toad");
  await frame.getByRole("img", { name: /toad.* 6 live cells/i }).waitFor();

  await page.getByRole("link", { name: "All Together" }).click();
  await panel.locator("pre:visible", { hasText: "Explorer" }).first().waitFor();
});

test("a story that needs the room closes the panel, and the next story has it again", async () => {
  const { page, address } = await visitSite();
  const frame = page.locator("#storybook-preview-iframe");
  const getWidth = async () => (await frame.boundingBox()).width;
  await page.goto(`${address}?path=/story/life-in-life--life-in-life`);
  await expect.poll(getWidth).toBeGreaterThan(1050);
  await page.goto(`${address}?path=/story/examples--block`);
  await page.locator("#set-rule").waitFor();
  await expect.poll(getWidth).toBeLessThan(800);
});
