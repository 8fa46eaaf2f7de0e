// Animated exports, read back by the browser's own decoders.
import { exportGif, exportSvg, LifeControls, useLife } from "react-lifeboard";
import { createWorld, soup } from "react-lifeboard/core";
import { expect, onTestFinished, test } from "vitest";
import { cdp } from "vitest/browser";
import { referenceStep } from "../support/reference.js";
import { mouse } from "./input.js";
import { mount } from "./mount.jsx";

async function decode(blob) {
  const decoder = new ImageDecoder({ data: await blob.arrayBuffer(), type: "image/gif" });
  await decoder.tracks.ready;
  await decoder.completed;
  const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
  const frames = [];
  for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
    context.drawImage(image, 0, 0);
    frames.push({
      pixels: context.getImageData(0, 0, image.displayWidth, image.displayHeight),
      duration: image.duration,
    });
    image.close();
  }
  return { frames, repetitionCount };
}

/** Returns the cells of a frame whose center pixel is not the background color. */
function cellsIn({ pixels: { data, width, height } }, cellSize) {
  const cells = [];
  for (let y = 0; y < height / cellSize; y++) {
    for (let x = 0; x < width / cellSize; x++) {
      const at = 4 * ((y * cellSize + (cellSize >> 1)) * width + x * cellSize + (cellSize >> 1));
      if (data[at + 3] && data[at + 1] < 200) cells.push([x, y]);
    }
  }
  return cells;
}

test.each([
  { cellSize: 1 },
  { cellSize: 8, cellShape: "round", colors: { dead: "transparent", alive: "#f00" }, grid: false },
  { cellSize: 6, colorBy: "age" },
])("with %o, each frame of a GIF matches the reference implementation", async (options) => {
  const board = { width: 201, height: 150, edges: "torus" };
  const world = createWorld({ pattern: soup(board) });
  const { frames, repetitionCount } = await decode(
    await exportGif(world, { generations: 3, speed: 25, ...options }),
  );
  expect([frames.length, repetitionCount, frames[0].duration]).toEqual([3, Infinity, 40_000]);
  let cells = [...world.cells()];
  for (const frame of frames) {
    expect(cellsIn(frame, options.cellSize).map(String).sort()).toEqual(cells.map(String).sort());
    cells = referenceStep(cells, board);
  }
});

test.each([
  [{ pattern: "pulsar" }, 3],
  [{ pattern: "glider", edges: "infinite" }, 4],
  [{ pattern: "gosper-glider-gun" }, 30],
  [{ pattern: "gosper-glider-gun", edges: "infinite" }, 30],
  [{ pattern: "diehard" }, 142],
  [{ pattern: "block" }, 1],
])("a GIF of %o has %i frames by default", async (options, count) => {
  const { frames } = await decode(await exportGif(createWorld(options), { cellSize: 4 }));
  expect(frames).toHaveLength(count);
});

test("an SVG shows its frames one at a time in order, and only the first under reduced motion", async () => {
  const holder = document.body.appendChild(document.createElement("div"));
  onTestFinished(
    () => (holder.remove(), cdp().send("Emulation.setEmulatedMedia", { features: [] })),
  );
  holder.innerHTML = exportSvg(createWorld({ pattern: "pulsar" }), { generations: 3, speed: 2 });
  const visible = () =>
    [...holder.querySelectorAll("g[class]")].flatMap((frame, index) =>
      getComputedStyle(frame).visibility === "visible" ? index : [],
    );
  function visibleAt(milliseconds) {
    for (const animation of holder.getAnimations({ subtree: true }))
      animation.currentTime = milliseconds;
    return visible();
  }
  expect([10, 490, 510, 1010, 1510, 2010].map(visibleAt)).toEqual([[0], [0], [1], [2], [0], [1]]);
  await cdp().send("Emulation.setEmulatedMedia", {
    features: [{ name: "prefers-reduced-motion", value: "reduce" }],
  });
  await expect.poll(visible).toEqual([0]);
  expect(holder.getAnimations({ subtree: true })).toEqual([]);
});

test("a button is shaded on hover and press without a change to its markup", async () => {
  const Controls = () => <LifeControls life={useLife()} controls={["step"]} />;
  await mount(<Controls />);
  const button = document.querySelector("button");
  const { x, y } = button.getBoundingClientRect();
  const [markup, shades] = [button.outerHTML, []];
  for (const act of [
    () => mouse.hover([600, 300]),
    () => mouse.hover([x + 9, y + 9]),
    () => mouse.down([x + 9, y + 9]),
  ]) {
    await act();
    shades.push(getComputedStyle(button).boxShadow);
  }
  await mouse.up([x + 9, y + 9]);
  expect([new Set(shades).size, button.outerHTML]).toEqual([3, markup]);
});
