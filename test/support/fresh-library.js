// Reloads the library, as on a page that has not fetched any of its chunks yet.
import { afterEach, vi } from "vitest";

const source = (path) => `../../src/${path}.js`;

export const CHUNKS = {
  engine: source("core/create/engine-chunk"),
  cameras: source("view/camera/cameras-chunk"),
  colorizer: source("view/coloring/colorizer-chunk"),
  interaction: source("react/modules/interaction-chunk"),
  hashLife: source("core/create/hashlife-chunk"),
  painter: source("view/canvas/painter-chunk"),
  simd: source("core/kernel/simd-chunk"),
};
const BUNDLED = source("react/modules/bundled");

afterEach(() => [BUNDLED, ...Object.values(CHUNKS)].forEach((path) => vi.doUnmock(path)));

/**
 * Returns the exports of the main and core entries. With `browser`, a board starts with only the
 * plain engine.
 */
export async function freshLibrary({ browser = false } = {}) {
  vi.resetModules();
  if (browser) vi.doMock(BUNDLED, () => import("../../src/react/modules/bundled.browser.js"));
  else vi.doUnmock(BUNDLED);
  return { ...(await import("react-lifeboard")), ...(await import("react-lifeboard/core")) };
}

/** Makes every fetch of a chunk fail. Returns a function that restores it. */
export function cutOff(chunk) {
  vi.doMock(chunk, () => Promise.reject(new TypeError("Failed to fetch")));
  return () => vi.doUnmock(chunk);
}

export const GLIDER_MACROCELL = "[M2]\n#R B3/S23\n.*$..*$***$\n4 0 0 0 1\n";
