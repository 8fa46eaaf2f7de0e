import assert from "node:assert/strict";
import { beforeAll, test } from "vitest";
import { referenceStep } from "../support/reference.js";
import { install } from "./support/apps.js";
import { countsOf, plays, testExtrasPage, testPulsarPage } from "./support/boards.js";
import { until, withPage } from "./support/browser.js";
import { assertSameFigure, patchesIn } from "./support/pixels.js";
import { run, serve } from "./support/processes.js";

const parseRows = (...rows) =>
  rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "O" ? [[x, y]] : [])));

const GLIDER = parseRows(".O.", "..O", "OOO");
const ACORN = parseRows(".O.....", "...O...", "OO..OOO");

/** Each row of hexagons sits half a cell to the left of the one above. */
const onHexagons = ([x, y]) => [x - y / 2, (y * Math.sqrt(3)) / 2];

/** The width of `main` in the app's style.css. */
const COLUMN = 400;

let app, site, strictSite;
beforeAll(async () => {
  app = await install("vite");
  await run(app, "vite", "build");
  const preview = (mode) =>
    serve(app, "vite", "preview", "--mode", mode, "--host", "127.0.0.1", "--port", "0");
  [site, strictSite] = await Promise.all(["production", "strict"].map(preview));
});

test("Vitest with jsdom renders RLE text synchronously", async () => {
  assert.match(await run(app, "vitest", "run"), /Tests +1 passed/);
});

test.each([
  ["Vite's webworker target", "vite build --ssr src/worker.js --outDir edge"],
  [
    "esbuild for workerd",
    "esbuild src/worker.js --bundle --format=esm --conditions=workerd --outdir=edge",
  ],
])("a server built by %s draws every board synchronously", async (_, command) => {
  await run(app, ...command.split(" "));
  const html = await run(app, "node", "edge/worker.js");
  assert.deepEqual(html.match(/\d+(?= live cells)/g), ["5", "7", "5"]);
});

testPulsarPage(() => `${site}pulsar.html`);
testExtrasPage(() => `${site}extras.html`);

test("under a strict CSP, WebAssembly is blocked and a large board still works", () =>
  withPage(strictSite, {}, async ({ page, violations }) => {
    await until("WebAssembly is refused", async () => {
      await page.getByRole("button", { name: "Step" }).click();
      return (await violations()).length > 0;
    });
    await stepAndJump(page);
    assert.deepEqual(await violations(), ["script-src wasm-eval"]);
  }));

test('under a strict CSP, setKernel("typescript") avoids all violation reports', () =>
  withPage(`${strictSite}?kernel=typescript`, {}, async ({ page, violations, complaints }) => {
    await stepAndJump(page);
    assert.deepEqual([...(await violations()), ...complaints], []);
  }));

async function stepAndJump(page) {
  const board = page.locator("#large");
  for (let step = 0; step < 5; step++) await page.getByRole("button", { name: "Step" }).click();
  const { generation, population } = await countsOf(board);
  const expected = referenceStep(ACORN, {}, generation);
  assert.ok(generation >= 5);
  assert.equal(population, expected.length);

  const canvas = board.locator("canvas");
  await until("the canvas is painted", async () => (await patchesIn(canvas)).length > 0);

  // The acorn settles at generation 5206, with 633 cells.
  await page.getByLabel("Go to generation").fill("1000000");
  await page.getByRole("button", { name: "Go", exact: true }).click();
  const plane = page.locator("#plane");
  await until("the jump arrives", async () => (await countsOf(plane)).generation === 1e6);
  assert.equal((await countsOf(plane)).population, 633);
}

test.each([
  ["square", GLIDER],
  ["hexagonal", GLIDER.map(onHexagons)],
])("under a strict CSP, the server's %s board is drawn correctly", async (id, figure) => {
  for (const javaScriptEnabled of [false, true]) {
    await withPage(
      `${strictSite}pictures.html`,
      { javaScriptEnabled },
      async ({ page, violations }) => {
        await page.waitForLoadState();
        if (javaScriptEnabled) {
          await plays(page.locator("#playing"));
          assert.ok((await violations()).includes("style-src-attr inline"));
        }
        const picture = page.locator(`#${id} [role=img]`);
        assert.equal(Math.round((await picture.boundingBox()).width), COLUMN);
        assertSameFigure(await patchesIn(picture), figure);
      },
    );
  }
});

// On a high-density screen, a canvas whose CSS size followed its bitmap size would grow forever.
test("under a strict CSP, the server's canvas board keeps its size and shape", () =>
  withPage(`${strictSite}pictures.html`, { deviceScaleFactor: 2 }, async ({ page }) => {
    const canvas = page.locator("#canvas canvas");
    await until("the canvas is sized", () => canvas.evaluate(({ width }) => width !== 300));
    const { width, height } = await canvas.boundingBox();
    assert.deepEqual({ width, height }, { width: COLUMN, height: (COLUMN * 6) / 8 });
    assertSameFigure(await patchesIn(canvas), GLIDER);
  }));

test("under a strict CSP, the pause button stays inside its board", () =>
  withPage(`${strictSite}extras.html`, {}, async ({ page }) => {
    const board = page.locator("#bounce");
    await plays(board);
    const outer = await board.boundingBox();
    const { x, y } = await board.getByRole("button").boundingBox();
    const inside =
      x >= outer.x && x < outer.x + outer.width && y >= outer.y && y < outer.y + outer.height;
    assert.ok(inside, `The button is at ${x}, ${y}, and the board at ${JSON.stringify(outer)}`);
  }));
