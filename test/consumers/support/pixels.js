import assert from "node:assert/strict";
import { withPage } from "./browser.js";

/**
 * Returns the center of each live-colored patch in an element's screenshot, as [x, y] in pixels.
 */
export async function patchesIn(element) {
  const png = (await element.screenshot()).toString("base64");
  return withPage("about:blank", {}, ({ page }) => page.evaluate(findPatches, png));
}

async function findPatches(png) {
  const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);

  // Live cells are teal, and everything else is gray.
  const live = new Set();
  for (let at = 0; at < width * height; at++) {
    if (data[at * 4 + 1] - data[at * 4] > 80) live.add(at);
  }

  const middles = [];
  for (const first of live) {
    live.delete(first);
    const patch = [first];
    for (const at of patch) {
      patch.push(...[at - 1, at + 1, at - width, at + width].filter((next) => live.delete(next)));
    }
    const mean = (of) => patch.reduce((sum, at) => sum + of(at), 0) / patch.length;
    middles.push([mean((at) => at % width), mean((at) => Math.floor(at / width))]);
  }
  return middles;
}

/** Moves points to the origin, and scales them to a width of 1. */
function normalize(points) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const width = Math.max(...xs) - left;
  return points.map(([x, y]) => [(x - left) / width, (y - top) / width]);
}

/** Asserts that two sets of points differ only in position and scale. */
export function assertSameFigure(actual, expected) {
  assert.equal(
    actual.length,
    expected.length,
    `${actual.length} cells show, of ${expected.length}`,
  );
  const found = normalize(actual);
  for (const [x, y] of normalize(expected)) {
    const near = found.some((point) => Math.hypot(point[0] - x, point[1] - y) < 0.05);
    assert.ok(near, `The cells are misplaced: ${JSON.stringify(actual)}`);
  }
}
