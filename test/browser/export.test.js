import { expect, test, vi } from "vitest";
import { exportPng, exportSvg } from "react-lifeboard";
import { createWorld, jump, soup } from "react-lifeboard/core";

const colors = { alive: "#f00", dead: "#00f" };
const EXPORTS = {
  PNG: exportPng,
  SVG: (world, options) => new Blob([exportSvg(world, options)], { type: "image/svg+xml" }),
};

/** Opens a file as an image, which has no access to the page's styles. */
async function open(file) {
  const image = new Image();
  image.src = URL.createObjectURL(await file);
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const { data, width, height } = context.getImageData(0, 0, image.width, image.height);
  const redAt = (x, y) => data[4 * (Math.floor(y) * width + Math.floor(x))];
  return { width, height, redAt };
}

test.each(
  Object.keys(EXPORTS).flatMap((format) => [
    [format, { cellSize: 10 }],
    [format, { cellSize: 10, cellShape: "round" }],
    [format, { cellSize: 1 }],
  ]),
)("a %s with %j shows each cell in its place", async (format, options) => {
  const world = createWorld({ pattern: soup({ width: 20, height: 12 }) });
  const { cellSize } = options;
  const { width, height, redAt } = await open(EXPORTS[format](world, { ...options, colors }));
  expect([width, height]).toEqual([20 * cellSize, 12 * cellSize]);
  for (let y = 0; y < 12; y++) {
    for (let x = 0; x < 20; x++) {
      expect(redAt((x + 0.5) * cellSize, (y + 0.5) * cellSize)).toBe(255 * world.get(x, y));
    }
  }
});

test.each(["torus", "dead", "infinite"])(
  "hexagons on %s look alike in both formats",
  async (edges) => {
    const world = createWorld({ pattern: soup({ width: 12, height: 8 }), rule: "B2/S34H", edges });
    const options = { colors, cellSize: 20, grid: false };
    const [png, svg] = [
      await open(EXPORTS.PNG(world, options)),
      await open(EXPORTS.SVG(world, options)),
    ];
    let [red, different] = [0, 0];
    for (let y = 0; y < png.height; y++) {
      for (let x = 0; x < png.width; x++) {
        red += png.redAt(x, y) / 255;
        different += Math.abs(png.redAt(x, y) - svg.redAt(x, y)) > 128;
      }
    }
    // A hexagon that is 18 pixels wide covers about 290.
    expect(Math.abs(red / world.population - 290)).toBeLessThan(20);
    expect(different / red).toBeLessThan(0.03);
  },
);

test("a PNG of a gun's billions of cells shows the stream of gliders", async () => {
  const world = await jump(createWorld({ pattern: "gosper-glider-gun", edges: "infinite" }), 3e10);
  const { width, redAt } = await open(exportPng(world, { colors }));
  expect(width).toBe(2048);
  expect(redAt(1000, 1000)).toBeGreaterThan(100);
  expect(redAt(1000, 500)).toBe(0);
});

test("exportPng rejects a color that a canvas cannot parse", async () => {
  const picture = exportPng(createWorld(), { colors: { grid: "var(--line)" } });
  await expect(picture).rejects.toThrow(/not a plain CSS color/);
});

test.each([
  ["has no canvas context", "getContext", () => null, "not-loaded"],
  [
    "cannot make so large a picture",
    "convertToBlob",
    () => Promise.reject(new TypeError()),
    "too-large",
  ],
])("exportPng rejects with a LifeError where the device %s", async (_, method, fake, code) => {
  const spy = vi.spyOn(OffscreenCanvas.prototype, method).mockImplementation(fake);
  await expect(exportPng(createWorld({ pattern: "glider" }))).rejects.toMatchObject({ code });
  spy.mockRestore();
});
