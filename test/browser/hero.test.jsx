// A background with a seed, a target and content to avoid.
import { hydrateRoot } from "react-dom/client";
import { renderToString } from "react-dom/server";
import { LifeBackground } from "react-lifeboard";
import { expect, onTestFinished, test, vi } from "vitest";
import { page } from "vitest/browser";
import { mount } from "./mount.jsx";

const STILL = {
  autoPlay: false,
  cellSize: 10,
  style: { opacity: 1, "--life-alive": "#f00", "--life-young": "#f00", "--life-old": "#f00" },
};
const hero = (props, content) => (
  <header style={{ position: "relative", width: 800, height: 300, background: "white" }}>
    <LifeBackground {...STILL} {...props} />
    {content}
  </header>
);
const box = (marker, left, top, width, height) => (
  <div {...{ [marker]: "" }} style={{ position: "absolute", left, top, width, height }} />
);

async function waitForGame() {
  await vi.waitUntil(
    () => document.querySelector("canvas") && !document.querySelector(".life-tile"),
    20_000,
  );
  await Promise.all(document.getAnimations().map(({ finished }) => finished));
}

const squareCenter = (column, row) => [10 * column + 5, 10 * row + 5];
/** Rows of hexagons are closer together, and every second row is shifted by half a cell. */
const hexagonCenter = (column, row) => [
  10 * column + 5 + 5 * (row % 2),
  Math.floor(5.8 + 8.66 * row),
];

/** Returns how red the screen is, from 0 to 255, in the middle of each cell of a rectangle. */
async function readScreen({ x = 0, y = 0, width = 80, height = 30 } = {}, centerOf = squareCenter) {
  const base64 = await page.screenshot({ element: document.querySelector("header"), save: false });
  const image = await createImageBitmap(
    await (await fetch(`data:image/png;base64,${base64}`)).blob(),
  );
  const context = new OffscreenCanvas(800, 300).getContext("2d");
  context.drawImage(image, 0, 0, 800, 300);
  const { data } = context.getImageData(0, 0, 800, 300);
  return Array.from({ length: width * height }, (_, at) => {
    const [left, top] = centerOf(x + (at % width), y + Math.floor(at / width));
    return 255 - data[4 * (800 * top + left) + 1];
  });
}
const readCells = async (...where) => (await readScreen(...where)).map((red) => +(red > 100));
const sum = (values) => values.reduce((total, value) => total + value, 0);

test.each([
  {},
  { colorBy: "age", cellShape: "rounded" },
  { rule: "Day & Night", cellShape: "round" },
  { rule: "B2/S34H" },
])("with %o, the game starts from the cells of the server's HTML", async (props) => {
  const element = hero({ seed: "acme", ...props });
  const container = document.body.appendChild(document.createElement("main"));
  container.innerHTML = renderToString(element);
  const where = props.rule?.endsWith("H") ? [{ width: 79 }, hexagonCenter] : [];
  const served = await readCells(...where);
  expect(sum(served)).toBeGreaterThan(0);

  const onRecoverableError = vi.fn();
  const root = hydrateRoot(container, element, { onRecoverableError });
  onTestFinished(() => (root.unmount(), container.remove()));
  await waitForGame();
  expect(await readCells(...where)).toEqual(served);
  expect(onRecoverableError).not.toHaveBeenCalled();
});

test("cells are hidden behind an avoided element, even after it moves, and are faint next to it", async () => {
  const render = await mount(hero({ seed: 3 }, box("data-life-avoid", 0, 0, 200, 300)));
  await waitForGame();
  expect(Math.max(...(await readScreen({ width: 20 })))).toBe(0);
  expect(Math.max(...(await readScreen({ x: 21, width: 1 })))).toBeCloseTo(64, -1);

  await render(hero({ seed: 3 }, box("data-life-avoid", 400, 0, 200, 300)));
  await expect.poll(async () => Math.max(...(await readScreen({ x: 40, width: 20 })))).toBe(0);
  expect(sum(await readCells({ width: 20 }))).toBeGreaterThan(20);
});

const svgUrl = (body) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4">${body}</svg>`)}`;

test("an image is cropped to its content and fills its target", async () => {
  await mount(
    hero(
      { image: svgUrl(`<rect x="1" y="1" width="2" height="2"/>`) },
      box("data-life-target", 500, 50, 200, 200),
    ),
  );
  await waitForGame();
  expect(sum(await readCells({ x: 50, y: 5, width: 20, height: 20 }))).toBe(400);
  expect(sum(await readCells())).toBe(400);
});

test.each([
  [
    "a white mark on a disk is open",
    `<circle cx="2" cy="2" r="2" fill="indigo"/><circle cx="2" cy="2" r="1" fill="white"/>`,
    0,
  ],
  [
    "a dark mark on a disk is open",
    `<circle cx="2" cy="2" r="2" fill="gold"/><circle cx="2" cy="2" r="1"/>`,
    0,
  ],
  [
    "a blue mark on a red disk is open",
    `<circle cx="2" cy="2" r="2" fill="#e11"/><circle cx="2" cy="2" r="1" fill="#08f"/>`,
    0,
  ],
  ["a white disk is whole", `<circle cx="2" cy="2" r="2" fill="white"/>`, 16],
  [
    "a white shape between dark ones is whole",
    `<path d="M0 0h.5v4H0zm3.5 0H4v4h-.5z"/><circle cx="2" cy="2" r="1" fill="white"/>`,
    16,
  ],
])("in a logo, %s", async (_, body, middle) => {
  await mount(hero({ image: svgUrl(body) }, box("data-life-target", 500, 50, 200, 200)));
  await waitForGame();
  expect(sum(await readCells({ x: 58, y: 13, width: 4, height: 4 }))).toBe(middle);
  expect(sum(await readCells())).toBeGreaterThan(150);
});

test("without JavaScript, no cell shows behind an avoided element", async () => {
  const container = document.body.appendChild(document.createElement("main"));
  onTestFinished(() => container.remove());
  container.innerHTML = renderToString(
    hero({ seed: "acme" }, box("data-life-avoid", 0, 0, 400, 300)),
  );
  expect(Math.max(...(await readScreen({ width: 40 })))).toBeLessThan(60);
  expect(sum(await readCells({ x: 40, width: 40 }))).toBeGreaterThan(50);
});

test.each(["Acme", "Ωμέγα"])("the text %s stays inside its target", async (text) => {
  await mount(hero({ text }, box("data-life-target", 100, 100, 600, 200)));
  await waitForGame();
  const inside = sum(await readCells({ x: 10, y: 10, width: 60, height: 20 }));
  expect(inside).toBeGreaterThan(100);
  expect(sum(await readCells())).toBe(inside);
  expect(page.getByRole("alert").query()).toBeNull();
});

test("in right-to-left text, the exclamation mark is on the left", async () => {
  await mount(hero({ text: "םם !" }, box("data-life-target", 0, 0, 800, 300)));
  await waitForGame();
  const cells = await readCells();
  const isUsed = (column) => cells.some((cell, at) => cell && at % 80 === column);
  const columns = Array.from({ length: 80 }, (_, column) => (isUsed(column) ? "#" : " "));
  const widths = columns
    .join("")
    .match(/#+/g)
    .map(({ length }) => length);
  expect(widths[0]).toBeLessThan(widths.at(-1) / 2);
});

test("a logo that contains a foreignObject is drawn", async () => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><rect x="1" y="1" width="2" height="2"/><foreignObject width="1" height="1"/></svg>`;
  const image = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await mount(hero({ image }, box("data-life-target", 500, 50, 200, 200)));
  await waitForGame();
  expect(sum(await readCells())).toBe(400);
});

test.each(["a\n", "ж\n"])("1,800 lines of %j give an error that says so", async (line) => {
  const onError = vi.fn();
  await mount(hero({ text: line.repeat(1800), onError }));
  await expect.poll(() => onError.mock.lastCall?.[0]).toMatchObject({ code: "too-large" });
  expect(document.querySelector("header")).not.toBeNull();
});

test("an image that fails to load is reported, and visitors see an ordinary background", async () => {
  const onError = vi.fn();
  await mount(hero({ image: "data:image/png;base64,AAAA", onError }));
  await waitForGame();
  expect(onError.mock.calls).toEqual([[expect.objectContaining({ code: "not-loaded" })]]);
  expect(page.getByRole("alert").query()).toBeNull();
  expect(sum(await readCells())).toBeGreaterThan(50);
});

test.each(["top-left", "top-right", "bottom-left", "bottom-right"])(
  "the pause button can be placed at the %s",
  async (corner) => {
    await mount(hero({ pauseButton: corner }));
    await waitForGame();
    const [button, header] = ["button", "header"].map((tag) =>
      document.querySelector(tag).getBoundingClientRect(),
    );
    for (const side of corner.split("-")) expect(button[side]).toBe(header[side]);
  },
);
