import { expect, test } from "vitest";
import { app, isInk, measureShare, withApp } from "./host-page.js";

const LABELED = `pattern="pulsar" animate cellSize={10}
  highlights={[{ area: { x: 8, y: 6, width: 4, height: 4 }, label: "Here" }]}`;
const CSP = "default-src 'self'; style-src 'nonce-n'";

/** Stops the animations at a time, and takes a screenshot. */
async function photograph(page, milliseconds) {
  await expect.poll(() => page.evaluate("document.getAnimations().length")).toBe(1);
  await page.evaluate((currentTime) => {
    const [animation] = document.getAnimations();
    animation.pause();
    animation.currentTime = currentTime;
  }, milliseconds);
  return (await page.screenshot()).toString("base64");
}

test("with a nonce, a figure looks and plays as it does without a policy", async () => {
  const source = (nonce) => app(`<L.LifeFigure ${LABELED} ${nonce} />`);
  const usual = await withApp(source(""), { mode: "static" }, (page) => photograph(page, 150));
  await withApp(source('nonce="n"'), { mode: "static", csp: CSP }, async (page, getViolations) => {
    expect((await photograph(page, 150)) === usual).toBe(true);
    expect((await photograph(page, 50)) === usual).toBe(false);
    expect(await getViolations()).toEqual([]);
  });
});

test("without the nonce that a policy needs, a figure is one picture with no control", () =>
  withApp(app(`<L.LifeFigure ${LABELED} />`), { mode: "static", csp: CSP }, async (page) => {
    expect(await page.locator("input:visible, .life-figure > svg:visible").count()).toBe(1);
    expect(await page.locator("span > span > svg:visible").count()).toBe(0);
    expect(await measureShare(page, "[role=img]", isInk)).toBeGreaterThan(0.05);
  }));

test("a figure hydrates inside a paragraph, is a block, and yields to a layered class", () =>
  withApp(
    app(
      `<p>A <L.LifeFigure ${LABELED} /> or <L.LifeFigure className="inline" cellSize={2} />.</p>`,
    ),
    {
      mode: "hydrate",
      css: "@layer base, utilities; @layer utilities { .inline { display: inline-block } }",
    },
    async (page) => {
      const getDisplays = (all) => all.map((each) => getComputedStyle(each).display);
      expect(await page.locator("p > .life-figure").evaluateAll(getDisplays)).toEqual([
        "block",
        "inline-block",
      ]);
    },
  ));

test("resetting a surrounding form leaves a figure paused", () =>
  withApp(app(`<form><L.LifeFigure ${LABELED} /></form>`), { mode: "static" }, async (page) => {
    await page.getByRole("checkbox").check();
    await page.evaluate("document.forms[0].reset()");
    expect(await page.evaluate("document.getAnimations()[0].playState")).toBe("paused");
  }));

test("with no pause button, a figure passes clicks to a surrounding label", () =>
  withApp(
    app(`<label><L.LifeFigure ${LABELED} pauseButton={false} /><input type="radio" /></label>`),
    { mode: "static" },
    async (page) => {
      await page.locator(".life-figure").click();
      expect(await page.getByRole("radio").isChecked()).toBe(true);
    },
  ));

test.each(["", "animate"])("under forced colors, a figure ignores a black theme: %s", (animate) =>
  withApp(
    app(`<L.LifeFigure pattern="pulsar" cellSize={10} pauseButton={false} ${animate} />`),
    {
      mode: "static",
      css: "body { --life-alive: black }",
      forcedColors: "active",
      colorScheme: "dark",
    },
    async (page) =>
      expect(await measureShare(page, "[role=img]", (red) => red > 200)).toBeGreaterThan(0.03),
  ),
);

test("a figure that is far off screen does not animate", () =>
  withApp(
    app(`<div style={{ height: 5000 }} /><L.LifeFigure ${LABELED} />`),
    { mode: "static" },
    async (page) => {
      const isRendered = () =>
        page
          .locator(".life-figure-strip")
          .evaluate((strip) => strip.checkVisibility({ contentVisibilityAuto: true }));
      expect(await isRendered()).toBe(false);
      await page.locator(".life-figure").scrollIntoViewIfNeeded();
      await expect.poll(isRendered).toBe(true);
    },
  ));
