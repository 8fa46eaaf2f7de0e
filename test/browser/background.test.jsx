import { LifeBackground } from "react-lifeboard";
import { patternFromText } from "react-lifeboard/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { cdp, page, userEvent } from "vitest/browser";
import { mouse, nextFrame } from "./input.js";
import { mount } from "./mount.jsx";

const hero = (props, box, content) => (
  <header style={{ position: "relative", width: 600, height: 300, background: "white", ...box }}>
    <LifeBackground id="life" {...props} />
    {content}
  </header>
);
const counted = (name) => +document.querySelector("#life").dataset[name];
const someFrames = async (count) => {
  while (count--) await nextFrame();
};

/** Returns the position of each drawn cell on the page, in CSS pixels. */
function drawnCells() {
  const path = document.querySelector("#life g:last-child > path");
  return [...path.getAttribute("d").matchAll(/M(\d+) (\d+)h(\d+)/g)].flatMap(([, x, y, length]) =>
    Array.from({ length }, (_, at) => {
      const point = new DOMPoint(+x + at, +y).matrixTransform(path.getScreenCTM());
      return [Math.round(point.x), Math.round(point.y)];
    }),
  );
}

test("a background plays between its parent's background and content, and only its button is accessible", async () => {
  await mount(hero({ style: { pointerEvents: "auto" } }, {}, <h1 style={{ margin: 0 }}>Title</h1>));
  await expect.poll(() => counted("generation")).toBeGreaterThan(26);
  const { x, y } = document.querySelector("h1").getBoundingClientRect();
  const stack = document.elementsFromPoint(x + 5, y + 5).map(({ tagName }) => tagName);
  expect(stack.filter((name) => name !== "DIV").slice(0, 3)).toEqual(["H1", "CANVAS", "HEADER"]);
  expect(page.getByRole("img").query()).toBeNull();
  await page.getByRole("button", { name: "Pause the background" }).click();
  await userEvent.keyboard(" ");
  await expect.element(page.getByRole("button", { name: "Pause the background" })).toHaveFocus();
});

test("on a resize, the cells that still fit stay where they are", async () => {
  const props = { renderer: "svg", speed: 0, cellSize: 10 };
  const render = await mount(hero(props));
  const [before, generation] = [drawnCells(), counted("generation")];
  const { x, y } = document.querySelector("header").getBoundingClientRect();
  await render(hero(props, { width: 395, height: 444 }));
  const isOld = ([, down]) => down - y < 300;
  await expect
    .poll(() => drawnCells().filter(isOld))
    .toEqual(before.filter(([across]) => across - x < 400));
  expect(drawnCells().filter((cell) => !isOld(cell)).length).toBeGreaterThan(20);
  expect(counted("generation")).toBe(generation);
  const picture = document.querySelector("#life svg").getBoundingClientRect();
  expect(picture).toMatchObject({ x, y, width: 400, height: 450 });
});

test("text stays for the hold time, and then dissolves", async () => {
  const { population } = patternFromText("Ada", { scale: 2 });
  await mount(hero({ text: "Ada", cellSize: 10, hold: 1.5 }));
  await expect.poll(() => counted("generation")).toBeGreaterThan(0);
  expect(counted("population")).toBe(population);
  await expect.poll(() => counted("population")).not.toBe(population);
});

test.each(["Congratulations", "Hello big wide world"])(
  "the text %j is shown completely at the width of a phone",
  async (text) => {
    await mount(hero({ text }, { width: 350, height: 230 }));
    await expect.poll(() => counted("population")).toBe(patternFromText(text).population);
  },
);

test("the pointer adds cells behind a link, and the link still gets its click", async () => {
  const onClick = vi.fn();
  await mount(
    hero(
      { interactive: true, speed: 0, pattern: "block" },
      {},
      <a onClick={onClick} style={{ display: "block", height: 100 }} />,
    ),
  );
  await mouse.hover([700, 50]);
  expect(counted("population")).toBe(4);
  await mouse.click([100, 50]);
  expect(counted("population")).toBeGreaterThan(4);
  expect(onClick).toHaveBeenCalledOnce();
});

test("a background pauses while it is off screen", async () => {
  await mount(hero({ speed: 60 }));
  scrollTo(0, 1000);
  await someFrames(6);
  const generation = counted("generation");
  await someFrames(10);
  expect(counted("generation")).toBe(generation);
});

test("a background is a still picture under reduced motion", async () => {
  await cdp().send("Emulation.setEmulatedMedia", {
    features: [{ name: "prefers-reduced-motion", value: "reduce" }],
  });
  onTestFinished(() => cdp().send("Emulation.setEmulatedMedia", { features: [] }));
  await mount(hero({ speed: 60, interactive: true }));
  const population = counted("population");
  await mouse.click([100, 50]);
  await someFrames(10);
  expect(population).toBeGreaterThan(20);
  expect(counted("population")).toBe(population);
});

test.each([
  [{ cellSize: 0.05 }, /cellSize 0.05.*600 by 300/],
  [{ hold: -1 }, /hold must be/],
  [{ repeat: 0 }, /repeat must be/],
  [{ seed: 0.5 }, /seed must be/],
  [{ pauseButton: "middle" }, /pauseButton must be/],
  [{ text: 7 }, /text must be a string/],
  [{ cellSize: 0 }, /cellSize must be/],
  [{ pattern: "pulsr" }, /pulsar/],
  [{ colorBy: "mood" }, /colorBy must be/],
])("the invalid props %o show an error until they are fixed", async (props, message) => {
  const render = await mount(hero(props));
  await expect.element(page.getByRole("alert")).toHaveTextContent(message);
  await render(hero({}));
  expect(page.getByRole("alert").query()).toBeNull();
  expect(counted("population")).toBeGreaterThan(20);
});
