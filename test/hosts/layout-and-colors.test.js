import { expect, test } from "vitest";
import { app, getGeneration, isInk, measureShare, withApp } from "./host-page.js";

const SECTION = "section { position: relative; height: 300px }";
const BACKGROUND = '<L.LifeBackground seed="a" autoPlay={false} />';
const waitForCells = (page) =>
  expect.poll(() => measureShare(page, "section", isInk)).toBeGreaterThan(0.005);
const listIsolated = (page) =>
  page.locator("[style*=isolation]").evaluateAll((all) => all.map(({ localName }) => localName));

test("a background isolates only the ancestor whose background would hide it", () =>
  withApp(
    app(`<main><section>${BACKGROUND}<nav /></section><article /></main>`),
    {
      mode: "hydrate",
      css: `${SECTION} .themed main { background: white } article { position: relative; height: 300px }
        nav { position: absolute; top: 280px; width: 200px; height: 200px; z-index: 9 }`,
    },
    async (page) => {
      await page.locator(".life-tile").waitFor({ state: "detached" });
      expect(await listIsolated(page)).toEqual([]);
      await page.evaluate("document.documentElement.className = 'themed'");
      expect(await listIsolated(page)).toEqual(["main"]);
      await waitForCells(page);
      expect(await page.evaluate("document.elementFromPoint(50, 400).localName")).toBe("nav");
    },
  ));

test("a parent stays isolated until the last of its backgrounds is removed", () =>
  withApp(
    app(
      `<section>{count > 1 && ${BACKGROUND}}{count > 0 && ${BACKGROUND}}</section>`,
      "const [count, setCount] = React.useState(2); globalThis.keep = (next) => flushSync(() => setCount(next))",
    ),
    { mode: "hydrate", css: `${SECTION} section { background: white }` },
    async (page) => {
      await expect.poll(() => page.locator(".life-tile").count()).toBe(0);
      await page.evaluate("keep(1)");
      expect(await listIsolated(page)).toEqual(["section"]);
      await page.evaluate("keep(0)");
      expect(await listIsolated(page)).toEqual([]);
    },
  ));

test("a seeded background draws under Trusted Types", () =>
  withApp(
    app(`<section>${BACKGROUND}</section>`),
    { css: SECTION, csp: "require-trusted-types-for 'script'" },
    waitForCells,
  ));

test("a blue outside sRGB fades without turning yellow", () =>
  withApp(
    app('<section><L.LifeBackground seed="a" cellShape="rounded" /></section>'),
    { css: `${SECTION} body { --life-alive: lab(48.295% 38.3129 -81.9673) }` },
    async (page) => {
      await expect.poll(() => getGeneration(page)).toBeGreaterThan(30);
      await waitForCells(page);
      expect(await measureShare(page, "section", (red, _, blue) => red > blue + 25)).toBe(0);
    },
  ));

const CANVAS = app(
  '<L.LifeBoard pattern="block" renderer="canvas" width={4} height={4} cellSize={40} />',
);
/** Returns the red, green, blue and alpha of a point of the canvas. */
const readPixel = (page, x, y) =>
  page
    .locator("canvas")
    .evaluate((canvas, at) => [...canvas.getContext("2d").getImageData(...at, 1, 1).data], [x, y]);

test("a canvas is printed in the colors of the print styles", () =>
  withApp(
    CANVAS,
    { css: "body { --life-alive: white } @media print { body { --life-alive: black } }" },
    async (page) => {
      await expect.poll(() => readPixel(page, 60, 60)).toEqual([255, 255, 255, 255]);
      await page.evaluate(() => {
        const context = document.querySelector("canvas").getContext("2d");
        matchMedia("print").onchange = ({ matches }) => {
          if (matches) window.printed = [...context.getImageData(60, 60, 1, 1).data];
        };
      });
      await page.pdf();
      expect(await page.evaluate("printed")).toEqual([0, 0, 0, 255]);
      await expect.poll(() => readPixel(page, 60, 60)).toEqual([255, 255, 255, 255]);
    },
  ));

test("a canvas keeps its faint ground if an extension overrides border colors", () =>
  withApp(CANVAS, { css: "canvas { border-color: tan !important }" }, async (page) => {
    await expect.poll(async () => (await readPixel(page, 60, 60))[3]).toBe(255);
    expect((await readPixel(page, 20, 20))[3]).toBe(10);
  }));

test("on a right-to-left page, each number stays with its label", () =>
  withApp(
    app(
      '<div dir="rtl"><L.GenerationCounter generation={70} population={53} /><L.LifeControls life={life} controls={["speed"]} /></div>',
      "const life = L.useLife()",
    ),
    {},
    async (page) => {
      const findLeft = (word) =>
        page
          .getByText(word)
          .last()
          .evaluate((element, word) => {
            const [text, range] = [element.firstChild, new Range()];
            range.setStart(text, text.data.indexOf(word));
            range.setEnd(text, text.data.indexOf(word) + word.length);
            return range.getBoundingClientRect().left;
          }, word);
      for (const words of [
        ["53", "Population", "70", "Generation"],
        ["10", "/s"],
      ]) {
        const lefts = await Promise.all(words.map(findLeft));
        expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
      }
    },
  ));

test("Enter in a field or slider does not submit a surrounding form", () =>
  withApp(
    app(
      `<form onSubmit={(event) => (event.preventDefault(), (window.isSubmitted = true))}>
        <L.PatternPicker /><L.LifeControls life={life} controls={["speed", "jump"]} /><L.LifeTimeline life={life} />
        <L.LifeEditor life={life} /><button>Save</button>
      </form>`,
      "const life = L.useLife()",
    ),
    {},
    async (page) => {
      await page.getByRole("searchbox").waitFor();
      for (const field of await page.locator("input:visible, select").all())
        await field.press("Enter");
      expect(await page.evaluate("window.isSubmitted")).toBeUndefined();
    },
  ));
