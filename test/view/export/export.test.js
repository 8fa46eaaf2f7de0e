import { expect, onTestFinished, test, vi } from "vitest";
import { exportGif, exportPng, exportRle, exportSvg, exportSvgAsync } from "react-lifeboard";
import { createWorld, jump, readPattern } from "react-lifeboard/core";
import { expectRefusal } from "../../core/worlds/support.js";
import { EXHAUSTIVE } from "../../support/tags.js";

const GLIDER = "bo$2bo$3o!";
const rowsOf = (svg) => /<path d="([^"]*)"\/>/.exec(svg)[1].split("\n").filter(Boolean);

test("an SVG of a bounded board shows all of it, in plain colors", () => {
  const svg = exportSvg(createWorld({ pattern: GLIDER, width: 9, height: 5 }));
  expect(svg).toMatch(/^<svg xmlns="[^"]+" width="144" height="80" viewBox="0 0 9 5">/);
  expect(rowsOf(svg)).toEqual(["M4 1h1", "M5 2h1", "M3 3h3"]);
  expect(svg).not.toMatch(/var\(|currentColor|color-mix|style/);
});

test("an SVG of the plane is framed around the cells, however far they have moved", async () => {
  const svg = exportSvg(await jump(createWorld({ pattern: GLIDER }), 4e12));
  expect(svg).toContain('viewBox="0 0 7 7"');
  expect(rowsOf(svg)).toEqual(["M3 2h1", "M4 3h1", "M2 4h3"]);
});

test("an SVG of billions of cells stays small", async () => {
  const world = await jump(createWorld({ pattern: "gosper-glider-gun", edges: "infinite" }), 3e10);
  const svg = exportSvg(world);
  expect(svg).toMatch(/width="2048"/);
  expect(rowsOf(svg).length).toBeGreaterThan(1000);
  expect(svg.length).toBeLessThan(100_000);
});

test("view selects the cells to export, and colorBy uses plain colors", async () => {
  const world = await jump(createWorld({ pattern: "acorn" }), 1e6);
  const svg = exportSvg(world, { view: { x: 0, y: 0, width: 90, height: 60 }, colorBy: "lineage" });
  expect(svg).toContain('width="1440" height="960" viewBox="0 0 90 60"');
  expect(svg).not.toMatch(/var\(|currentColor/);
  expect(new Set(svg.match(/stroke="#\w+"/g)).size).toBe(7);
});

test("exportGif works without a browser, reports progress, and can be canceled", async () => {
  const world = createWorld({ pattern: "gosper-glider-gun" });
  const progress = [];
  const gif = await exportGif(world, { onProgress: (fraction) => progress.push(fraction) });
  expect([await gif.slice(0, 6).text(), gif.type, progress.at(-1)]).toEqual([
    "GIF89a",
    "image/gif",
    1,
  ]);
  await expect(exportGif(world, { signal: AbortSignal.abort("enough") })).rejects.toBe("enough");
  await expect(exportGif(world, { generations: 1001 })).rejects.toThrow(/from 1 to 1000/);
  await expect(exportGif(world, { cellSize: 500 })).rejects.toThrow(/Lower cellSize/);
  await expect(exportGif(world, { colors: { alive: "teal" } })).rejects.toThrow(
    /written as "#058783"/,
  );
});

/**
 * Returns the dead and live colors from a GIF's palette, which starts with dead, grid and alive.
 */
async function paletteOf(colors) {
  const gif = await exportGif(createWorld({ pattern: "block" }), { colors, cellSize: 1 });
  const bytes = [...new Uint8Array(await gif.slice(13, 22).arrayBuffer())];
  return { dead: bytes.slice(0, 3), alive: bytes.slice(6) };
}

test.each([
  ["rgb( 255, 0, 0 )", [255, 0, 0]],
  ["rgb(100%,0%,0%)", [255, 0, 0]],
  [" RGB(300 -4 1e2) ", [255, 0, 100]],
  ["#F80", [255, 136, 0]],
  ["rgb(0 0 255 / 20%)", [0, 0, 51]],
  ["rgba(0, 255, 0, .2)", [0, 51, 0]],
  ["#ff000033", [51, 0, 0]],
])("a GIF shows %j on black as %j", async (alive, bytes) => {
  expect(await paletteOf({ alive, dead: "#000" })).toEqual({ dead: [0, 0, 0], alive: bytes });
});

test.each(["rgb(255, 0)", "rgb(red, 0, 0)", "rgb(1, 2 3)", "rgb(calc(1) 0 0)", "#12345", 7])(
  "exportGif rejects the color %j",
  (alive) => expect(paletteOf({ alive })).rejects.toMatchObject({ code: "invalid-option" }),
);

test("null options are treated as the defaults", async () => {
  const world = createWorld({ pattern: "block" });
  expect(exportSvg(world, null)).toBe(exportSvg(world));
  expect((await exportGif(world, null)).size).toBe((await exportGif(world)).size);
  await expect(exportPng(world, null)).rejects.toThrow(/use exportSvg/);
});

test("every export rejects a huge cellSize", async () => {
  for (const write of [async (...given) => exportSvg(...given), exportGif, exportPng])
    await expect(write(createWorld(), { cellSize: 1e308 })).rejects.toThrow(
      /cellSize must be at most/,
    );
});

test("a color is escaped in its SVG attribute", () => {
  expect(exportSvg(createWorld(), { colors: { alive: '"><script>' } })).not.toContain("<script");
});

test("invalid input gives an error that says what to do", async () => {
  expect(() => exportSvg(7)).toThrow(/pattern must be a name/);
  expect(() => exportSvg(createWorld(), { cellSize: 0 })).toThrow(/cellSize must be/);
  await expect(exportPng(createWorld(), { cellSize: 1000 })).rejects.toThrow(/Lower cellSize/);
  await expect(exportPng(createWorld())).rejects.toThrow(/use exportSvg/);
});

test("an RLE file opens as the same world", async () => {
  const world = createWorld({
    pattern: GLIDER,
    rule: "B36/S23",
    edges: "klein",
    width: 10,
    height: 8,
  }).step(9);
  const opened = createWorld({ pattern: await readPattern(exportRle(world)) });
  expect(opened).toMatchObject({ rule: "B36/S23", edges: "klein", generation: 9 });
  expect(String(opened)).toBe(String(world));
});

test("an animation that exceeds the size limit throws an error", EXHAUSTIVE, () => {
  const world = createWorld({ pattern: "2o$2o!", rule: "B12/S1234" });
  expectRefusal(() => exportSvg(world, { generations: 1000 }), "too-large", /fewer generations/);
});

/** Makes each piece of work seem to take a millisecond, however fast the machine is. */
function slowDownClock() {
  let nowMs = 0;
  const now = vi.spyOn(performance, "now").mockImplementation(() => nowMs++);
  onTestFinished(() => now.mockRestore());
}

test("exportSvgAsync writes the same file as exportSvg, and lets other tasks run meanwhile", async () => {
  const expected = exportSvg("r-pentomino", { generations: 100 });
  slowDownClock();
  const events = [];
  setImmediate(() => events.push("other task"));
  const onProgress = (fraction) => events.push(fraction);
  expect(await exportSvgAsync("r-pentomino", { generations: 100, onProgress })).toBe(expected);
  expect(events).toContain("other task");
  expect(events.at(-1)).toBe(1);
});

test("exportSvgAsync stops when its signal is aborted", async () => {
  slowDownClock();
  const controller = new AbortController();
  const onProgress = vi.fn(() => controller.abort("Canceled"));
  const options = { generations: 100, signal: controller.signal, onProgress };
  await expect(exportSvgAsync("r-pentomino", options)).rejects.toBe("Canceled");
  expect(onProgress).toHaveBeenCalledTimes(1);
});
