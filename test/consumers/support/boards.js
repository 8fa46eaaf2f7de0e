// Tests of server-rendered boards that the suites of all frameworks share.
import assert from "node:assert/strict";
import { test } from "vitest";
import { until, withPage } from "./browser.js";

/**
 * For each optional module that a plain board must not download, text that survives minification.
 */
const EXTRAS = {
  readers: /This is a macrocell file/,
  plane: /wakeAll/,
  cameras: /\bsubjects:/,
};

const extrasIn = (scripts) =>
  Object.keys(EXTRAS).filter((part) => scripts.some((script) => EXTRAS[part].test(script)));

/** Reads the generation and population of a board at the same moment. */
export const countsOf = (board) =>
  board.evaluate(({ dataset }) => ({
    generation: Number(dataset.generation),
    population: Number(dataset.population),
  }));

/** Waits for a board to play a few more generations, and returns its generation and population. */
export async function plays(board) {
  await board.scrollIntoViewIfNeeded();
  const first = (await countsOf(board)).generation || 0;
  await until("the board plays", async () => (await countsOf(board)).generation > first + 3);
  return countsOf(board);
}

/** Returns what the board with this id shows when JavaScript is disabled. */
export const serverBoard = (url, id) =>
  withPage(url, { javaScriptEnabled: false }, async ({ page }) => {
    await page.waitForLoadState();
    const board = page.locator(`#${id}`);
    const paths = await board.locator("[role=img] g:last-child > path").all();
    const drawn = await Promise.all(paths.map((path) => path.getAttribute("d")));
    const rows = drawn.flatMap((path) => path.split("\n")).filter(Boolean).length;
    return { ...(await countsOf(board)), rows, html: await board.innerHTML() };
  });

/** Defines the tests for a page that has only `<LifeBoard id="pulsar" pattern="pulsar" />`. */
export function testPulsarPage(getUrl, { loadsOnDemand = true } = {}) {
  test("a pulsar is in the server's HTML", async () => {
    const { generation, population, rows } = await serverBoard(getUrl(), "pulsar");
    assert.deepEqual({ generation, population, rows }, { generation: 0, population: 48, rows: 10 });
  });

  test("the pulsar hydrates without warnings, and plays", () =>
    withPage(getUrl(), {}, async ({ page, complaints }) => {
      const { generation, population } = await plays(page.locator("#pulsar"));
      assert.equal(population, [48, 56, 72][generation % 3]);
      assert.deepEqual(complaints, []);
    }));

  test(`the pulsar's page downloads ${loadsOnDemand ? "none" : "all"} of the readers, plane and cameras`, () =>
    withPage(getUrl(), {}, async ({ page, scripts }) => {
      await plays(page.locator("#pulsar"));
      assert.ok(scripts.some((script) => script.includes("data-generation")));
      assert.deepEqual(extrasIn(scripts), loadsOnDemand ? [] : Object.keys(EXTRAS));
    }));
}

/**
 * Defines the tests for a page that has only an animated `<LifeFigure id="figure" />` with a label
 * and a circle.
 */
export function testFigurePage(getUrl) {
  test("a page with a figure downloads none of the library", () =>
    withPage(getUrl(), {}, async ({ page, complaints, scripts }) => {
      await page.waitForLoadState("networkidle");
      assert.equal(await page.locator("#figure [role=note]").textContent(), "Pulsar");
      assert.deepEqual(
        scripts.filter((script) => /--life-|LifeError|data-generation/.test(script)),
        [],
      );
      assert.deepEqual(complaints, []);
    }));

  test("without JavaScript, the figure moves until its control is used", () =>
    withPage(getUrl(), { javaScriptEnabled: false }, async ({ page }) => {
      const figure = page.locator("#figure");
      const getState = () =>
        figure.evaluate((root) => root.getAnimations({ subtree: true })[0].playState);
      assert.ok((await figure.locator("circle").boundingBox()).width > 0);
      assert.equal(await getState(), "running");
      await figure.getByRole("checkbox", { name: "Pause" }).check();
      assert.equal(await getState(), "paused");
    }));
}

/**
 * Defines the test for a page that has the boards `rle`, `acorn` and `bounce`, and does not use
 * `useLife`.
 */
export const testExtrasPage = (getUrl) =>
  test("boards keep the server's HTML until their optional modules load, and then play", async () => {
    const url = getUrl();
    const populations = { rle: 5, acorn: 7, bounce: 5 };
    const served = {};
    for (const [id, population] of Object.entries(populations)) {
      served[id] = await serverBoard(url, id);
      assert.equal(served[id].population, population);
      assert.ok(served[id].rows > 0);
    }

    let release;
    const released = new Promise((resolve) => (release = resolve));
    const holdScript = (script) => extrasIn([script]).length > 0 && released;

    await withPage(url, { holdScript }, async ({ page, complaints, scripts }) => {
      await until("the extras are asked for", () => extrasIn(scripts).length > 0);
      for (const [id, { html }] of Object.entries(served)) {
        const board = page.locator(`#${id}`);
        await until("React has the board", () => board.evaluate(isHydrated));
        assert.equal(await board.innerHTML(), html);
        await board.evaluate(watchForBlank);
      }

      release();
      for (const id of Object.keys(served)) await plays(page.locator(`#${id}`));
      assert.deepEqual(extrasIn(scripts), Object.keys(EXTRAS));
      assert.equal(await page.evaluate(() => window.wentBlank), undefined);
      assert.deepEqual(complaints, []);
    });
  });

const isHydrated = (element) => Object.keys(element).some((key) => key.startsWith("__reactFiber"));

function watchForBlank(board) {
  new MutationObserver(() => {
    if (board.querySelectorAll("[role=img]").length !== 1) window.wentBlank = board.id;
  }).observe(board, { childList: true });
}
