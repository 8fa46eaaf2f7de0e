// A canvas repaints only what has changed, and must still match a full repaint.
import { LifeBackground, LifeBoard, useLife } from "react-lifeboard";
import { soup } from "react-lifeboard/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { chooseBitmapSize } from "../../src/view/canvas/bitmap-size.js";
import { nextFrame } from "./input.js";
import { mount } from "./mount.jsx";

const SOUP = soup({ width: 30, height: 20, seed: 5 });

function readPixels(canvas) {
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  return copy.getImageData(0, 0, canvas.width, canvas.height).data;
}

const isPainted = (canvas) => !!canvas && readPixels(canvas).some(Boolean);

/** Mounts a paused canvas board. Returns the canvas, and a function that steps the game. */
async function mountBoard(options, look) {
  let life;
  function Game() {
    life = useLife(options);
    return <LifeBoard life={life} renderer="canvas" style={{ width: 317 }} {...look} />;
  }
  await mount(<Game />);
  await expect.poll(() => isPainted(document.querySelector("canvas"))).toBe(true);
  async function step(times) {
    while (times--) {
      life.step();
      await nextFrame();
      await nextFrame();
    }
  }
  return { canvas: document.querySelector("canvas"), step };
}

test.each([
  { cellShape: "round", trail: true },
  { cellShape: "round", cellGap: 0, grid: false },
  { cellShape: "rounded", colorBy: "age" },
  { cellShape: "rounded", colorBy: "fate", trail: true, grid: "tiles" },
  { cellShape: "round", cellColor: ({ age, state }) => state && `rgb(0 0 ${40 * age} / 0.5)` },
  { cellShape: "round", view: { x: 2.3, y: 1.6, width: 11, height: 7 } },
  { colorBy: "fate", trail: true },
])("after some generations with %o, the pixels are those of a full repaint", async (look) => {
  const { canvas, step } = await mountBoard({ pattern: SOUP }, look);
  const first = readPixels(canvas);
  await step(7);
  const updated = readPixels(canvas);
  expect(updated.some((byte, at) => byte !== first[at])).toBe(true);

  canvas.getContext("2d").reset();
  canvas.dispatchEvent(new Event("contextrestored"));
  expect(readPixels(canvas).filter((byte, at) => byte !== updated[at])).toHaveLength(0);
});

test("after a frame with too many colors for a partial update, later frames match a full repaint", async () => {
  const cellColor = ({ x, y, state, age }) =>
    state && (age < 2 ? `rgb(${8 * x} ${12 * y} 0)` : "red");
  // Each cell of the diagonal has its own color until it is two generations old.
  const diagonal = Array.from({ length: 38 }, (_, x) => `${x || ""}${x ? "b" : ""}o`).join("$");
  const { canvas, step } = await mountBoard(
    { pattern: `${diagonal}3$2o3b2o$2o3b2o!`, width: 48, height: 48 },
    { cellShape: "round", cellColor },
  );
  await step(3);
  const updated = readPixels(canvas);
  canvas.getContext("2d").reset();
  canvas.dispatchEvent(new Event("contextrestored"));
  expect(readPixels(canvas).filter((byte, at) => byte !== updated[at])).toHaveLength(0);
});

test.each([
  ["block", 0],
  ["blinker", 4],
])("in four generations, a %s is painted %i times", async (pattern, uploads) => {
  const upload = vi.spyOn(CanvasRenderingContext2D.prototype, "putImageData");
  onTestFinished(() => upload.mockRestore());
  const { step } = await mountBoard({ pattern });
  await step(1);
  upload.mockClear();
  await step(4);
  expect(upload).toHaveBeenCalledTimes(uploads);
});

test("a background with large cells has a smaller bitmap, which is enlarged without blur", async () => {
  await mount(
    <div style={{ position: "relative", width: 400, height: 200 }}>
      <LifeBackground cellSize={20} />
    </div>,
  );
  await expect.poll(() => isPainted(document.querySelector("canvas"))).toBe(true);
  // Cells of 20 pixels have gaps of 2.
  expect(document.querySelector("canvas")).toMatchObject({ width: 200, height: 100 });
  expect(getComputedStyle(document.querySelector("canvas")).imageRendering).toBe("pixelated");
});

test("under CSS zoom, the canvas has one pixel for each device pixel", async () => {
  const { canvas } = await mountBoard({ pattern: "pulsar" }, { style: { width: 200, zoom: 2 } });
  expect(canvas.width).toBe(400);
});

test.each([
  [1188, 21_024],
  [1170, 21_000],
  [300, 50_000],
])(
  "the bitmap for %i by %i device pixels is within every browser's size limits",
  (width, height) => {
    const scene = { geometry: { home: { width, height } } };
    const bitmap = chooseBitmapSize(scene, { width, height });
    expect(bitmap.width * bitmap.height).toBeLessThanOrEqual(2 ** 24);
    expect(bitmap.height).toBeLessThan(2 ** 15);
    expect(bitmap.width / bitmap.height).toBeCloseTo(width / height, 3);
  },
);

test("a bitmap that keeps its size when the canvas doubles is enlarged without blur", async () => {
  const board = (width) => (
    <LifeBoard width={10} height={10} renderer="canvas" grid={false} style={{ width }} />
  );
  const getCanvas = () => document.querySelector("canvas");
  const render = await mount(board(120));
  await expect.poll(() => getCanvas().width).toBe(120);
  await render(board(240));
  await expect.poll(() => getComputedStyle(getCanvas()).imageRendering).toBe("pixelated");
  expect(getCanvas().width).toBe(120);
});
