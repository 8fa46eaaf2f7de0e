// Checks that must pass in every browser. Each gets a `browser` with `goto`, `run`, `screenshot`,
// `chooseFile`, `drag` and `press`.
import assert from "node:assert/strict";
import { afterEach, beforeAll, test } from "vitest";
import { until, withPage } from "../consumers/support/browser.js";
import { serveApp } from "../hosts/host-page.js";
import { besideSuspense, GUESTS } from "../hosts/suspense.js";
import { FILE_STORIES, writePatternFiles } from "../site/pattern-files.js";
import { entriesOfType, serveSite } from "../site/serve.js";

/**
 * Records errors in the page, because WebDriver has no console log. This includes failed play
 * functions.
 */
function collectComplaints() {
  window.complaints = [];
  addEventListener("error", ({ message }) => window.complaints.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.complaints.push(String(reason)));
  console.error = (...parts) =>
    window.complaints.push(parts.map((part) => part?.message ?? part).join(" "));
}

/** Returns an object that holds a `browser` and the `site` while the current suite runs. */
export function openForSuite(launch) {
  const opened = {};
  beforeAll(async () => {
    opened.site = await serveSite(`(${collectComplaints})()`);
    opened.browser = await launch();
    return () => Promise.all([opened.browser.close(), opened.site.close()]);
  });
  // A browser that has crashed would fail all the remaining tests.
  afterEach(async ({ task }) => {
    if (task.result.state !== "fail") return;
    await opened.browser.close();
    opened.browser = await launch();
  });
  return opened;
}

/** Repeats a test once if WebKit has crashed. A page that hangs fails at once. */
const RETRY = { retry: { count: 1, condition: /^invalid session id|page crash/ } };

export function testEverything(launch) {
  const opened = openForSuite(launch);
  test.each(entriesOfType("story").map(({ id }) => id))(
    "the story %s runs without errors",
    RETRY,
    (id) => checkStory(opened, id, switchStory),
  );
  test("the playground draws, pastes and exports", RETRY, () => checkPlayground(opened));
  test("the canvas paints live cells in the theme's color", RETRY, () => checkCanvasColor(opened));
  test.each(FILE_STORIES)("%s opens files from disk, by chooser and by drop", RETRY, (id, target) =>
    checkFiles(opened, id, target),
  );
  test("Suspense content appears beside a playing board", RETRY, async () => {
    const { browser } = opened;
    await browser.goto(await serveApp(besideSuspense(GUESTS.board)));
    await until("the content appears", () => browser.run(() => window.isShown));
    const read = () =>
      browser.run(() => +document.querySelector("[data-generation]").dataset.generation);
    const before = await read();
    await until("the board plays on", async () => (await read()) > before + 5);
  });
}

const loadStory = ({ browser, site }, id) =>
  browser.goto(`${site.address}iframe.html?id=${id}&test`);

/** Changes the story as the sidebar does, which is much faster than loading the page again. */
async function switchStory(opened, id) {
  const hasSwitched = await opened.browser.run((storyId) => {
    const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
    channel?.emit("setCurrentStory", { storyId, viewMode: "story" });
    return !!channel;
  }, id);
  if (!hasSwitched) await loadStory(opened, id);
}

/** Opens a story and runs its play function. Fails if the page reports any error. */
async function checkStory(opened, id, open = loadStory) {
  const { browser } = opened;
  await open(opened, id);
  await until(`${id} has played`, () =>
    browser.run((storyId) => {
      const { id, phase } = window.__STORYBOOK_PREVIEW__?.currentRender ?? {};
      return id === storyId && /finished|errored/.test(phase);
    }, id),
  );
  assert.deepEqual(await browser.run(() => window.complaints), []);
}

async function checkFiles({ browser, site }, id, target) {
  await checkStory({ browser, site }, id);
  const shows = (count) =>
    until(`there are ${count} cells`, () =>
      browser.run((count) => !!document.querySelector(`[data-population="${count}"]`), count),
    );
  const files = writePatternFiles();
  for (const { path, population } of files) {
    await browser.chooseFile("input[type=file]", path);
    await shows(population);
  }
  // WebDriver cannot drag from the desktop, so an input of the test's own gets the file to drop.
  await browser.run((target) => {
    const input = Object.assign(document.createElement("input"), { id: "desktop", type: "file" });
    document.body.appendChild(input).onchange = () => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(input.files[0]);
      const event = new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer });
      document.querySelector(target).dispatchEvent(event);
    };
  }, target);
  for (const { path, population } of files) {
    await browser.chooseFile("#desktop", path);
    await shows(population);
  }
}

async function checkPlayground({ browser, site }) {
  await checkStory({ browser, site }, "playground--playground");
  const click = (name) =>
    browser.run((name) => document.querySelector(`button[aria-label="${name}"]`).click(), name);
  const hasCells = (count) =>
    until(`there are ${count} cells`, () =>
      browser.run(
        (count) => document.querySelector(".editor").dataset.population === `${count}`,
        count,
      ),
    );
  await click("Clear");
  await hasCells(0);
  const [left, top, size] = await browser.run(() => {
    const { a, e, f } = document.querySelector("[role=application] svg").getScreenCTM();
    return [e, f, a];
  });
  const at = (x, y) => [left + (x + 0.5) * size, top + (y + 0.5) * size];

  await browser.drag([at(5, 5), at(9, 5), at(9, 8)]);
  await hasCells(8);

  await browser.press("Control", "c");
  await browser.press("Control", "v");
  await until("the stamp is pasted", () =>
    browser.run(() => /ready to stamp/.test(document.body.textContent)),
  );
  await browser.drag([at(30, 20)]);
  await hasCells(16);

  await browser.run(() => {
    window.saved = [];
    HTMLAnchorElement.prototype.click = async function () {
      const blob = await (await fetch(this.href)).blob();
      window.saved.push(
        blob.type === "image/png"
          ? `${(await createImageBitmap(blob)).width} pixels`
          : await blob.text(),
      );
    };
  });
  for (const [index, [format, expected]] of Object.entries({
    "still SVG": /M5 5h5/,
    PNG: /^960 pixels$/,
    RLE: /5o\$4bo\$4bo\$4bo/,
  }).entries()) {
    await click(`Save as ${format}`);
    await until(`the ${format} is saved`, () =>
      browser.run((index) => !!window.saved[index], index),
    );
    assert.match(await browser.run((index) => window.saved[index], index), expected);
  }
  assert.deepEqual(await browser.run(() => window.complaints), []);
}

/**
 * Checks the canvas's color in a screenshot, because a browser may not let a page read its own
 * canvas.
 */
export async function checkCanvasColor({ browser, site }) {
  await browser.goto(
    `${site.address}iframe.html?id=components-lifeboard--canvas-renderer&args=pattern:block&globals=theme:light`,
  );
  await until("the block is painted in teal", async () => {
    const png = await browser.screenshot();
    return (await withPage("about:blank", {}, ({ page }) => page.evaluate(countTeal, png))) > 2000;
  });
}

/** Counts the pixels near #1b8585, which is the default color of live cells on a light page. */
async function countTeal(png) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    if ([0x1b, 0x85, 0x85].every((byte, channel) => Math.abs(data[at + channel] - byte) < 12))
      count++;
  }
  return count;
}
