import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { LifeBoard } from "react-lifeboard";
import { soup } from "react-lifeboard/core";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { cdp, page, userEvent } from "vitest/browser";

let host, root;
beforeEach(() => {
  host = document.body.appendChild(document.createElement("main"));
  root = createRoot(host);
});
afterEach(async () => {
  root.unmount();
  host.remove();
  scrollTo(0, 0);
  await cdp().send("Emulation.setEmulatedMedia", { features: [] });
});

const RED_ON_WHITE = {
  "--life-alive": "#f00",
  "--life-family-1": "#f00",
  "--life-dead": "#fff",
  "--life-radius": 0,
};
const show = (element) => root.render(<StrictMode>{element}</StrictMode>);
const eventually = (read) => expect.poll(read);
const generation = () => Number(host.querySelector("[data-generation]")?.dataset.generation);
const frames = async (count) => {
  while (count--) await new Promise(requestAnimationFrame);
};

function canvasPixels() {
  const canvas = host.querySelector("canvas");
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  return copy.getImageData(0, 0, canvas.width, canvas.height).data;
}

function countPixels(matches) {
  const data = canvasPixels();
  let count = 0;
  for (let at = 0; at < data.length; at += 4) count += matches(...data.subarray(at, at + 4));
  return count;
}

const redPixels = () =>
  countPixels((red, green, _, alpha) => red > 200 && green < 160 && alpha > 0);

/** Returns, for each pixel of an element, whether it is red in a screenshot. */
async function redOnScreen(element) {
  const base64 = await page.screenshot({ element, save: false });
  const image = await createImageBitmap(
    await (await fetch(`data:image/png;base64,${base64}`)).blob(),
  );
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  return Array.from({ length: data.length / 4 }, (_, pixel) => data[pixel * 4 + 1] < 128);
}

describe("the canvas", () => {
  const SOUP = soup({ width: 20, height: 14 });
  const APART = {
    pattern: "3o$o$bo5bo$8bo$6b3o!",
    edges: "infinite",
    width: 24,
    height: 16,
    startAt: 120,
  };

  test.each([
    ["squares", { pattern: SOUP }],
    ["discs", { pattern: SOUP, cellShape: "round" }],
    ["a torus of hexagons", { pattern: SOUP, rule: "B2/S34H" }],
    ["walled hexagons", { pattern: SOUP, rule: "B2/S34H", edges: "dead" }],
    ["rounded squares", { pattern: SOUP, cellShape: "rounded", cellGap: 0.2 }],
    ["no gap", { pattern: SOUP, cellGap: 0 }],
    ["fates", { pattern: SOUP, colorBy: "fate", grid: "tiles" }],
    [
      "ages of hexagons",
      { pattern: SOUP, rule: "B2/S34H", colorBy: "age", startAt: 3, cellGap: 0.3 },
    ],
    [
      "custom colors",
      { pattern: SOUP, cellColor: ({ neighbors }) => (neighbors === 2 ? "red" : "white") },
    ],
    ["lineages in split panes", { ...APART, camera: "split", colorBy: "lineage" }],
    ["a following camera", APART],
    ["split panes", { ...APART, camera: "split" }],
  ])("looks like the SVG: %s", async (_, props) => {
    const board = (renderer) => (
      <LifeBoard
        {...props}
        renderer={renderer}
        autoPlay={false}
        style={{ ...RED_ON_WHITE, width: 600 }}
      />
    );
    show(board("svg"));
    await eventually(() => host.querySelector("svg")).not.toBeNull();
    const svg = await redOnScreen(host.firstChild);
    show(board("canvas"));
    await eventually(redPixels).toBeGreaterThan(0);
    const canvas = await redOnScreen(host.firstChild);
    expect(canvas).toHaveLength(svg.length);
    const differing = svg.filter((red, pixel) => red !== canvas[pixel]).length;
    expect(differing / svg.filter(Boolean).length).toBeLessThan(0.15);
  });

  test("repaints when a CSS variable that cellColor uses changes", async () => {
    show(
      <LifeBoard
        pattern="block"
        renderer="canvas"
        colorBy="fate"
        cellColor={({ state }) => state && "var(--mine, blue)"}
        autoPlay={false}
      />,
    );
    await eventually(
      () => host.querySelector("canvas") && countPixels((red, _, blue) => blue > 250 && !red),
    ).toBeGreaterThan(0);
    expect(redPixels()).toBe(0);
    host.style.setProperty("--mine", "red");
    await eventually(redPixels).toBeGreaterThan(0);
  });

  test("has one pixel for each device pixel, with no blur", async () => {
    for (const width of [333, 517]) {
      show(
        <LifeBoard
          pattern="pulsar"
          renderer="canvas"
          grid={false}
          autoPlay={false}
          style={{ ...RED_ON_WHITE, width }}
        />,
      );
      await eventually(() => host.querySelector("canvas").width).toBe(width * devicePixelRatio);
      expect(redPixels()).toBeGreaterThan(0);
      expect(countPixels((_, green) => green > 0 && green < 255)).toBe(0);
    }
  });

  test("keeps a single glider visible among 16 million cells", async () => {
    show(
      <LifeBoard
        pattern="glider"
        width={4096}
        height={4096}
        autoPlay={false}
        style={{ ...RED_ON_WHITE, width: 400 }}
      />,
    );
    await eventually(redPixels).toBeGreaterThanOrEqual(9);
  });

  test("shades pixels by the density of live cells when zoomed out", async () => {
    const meanGreen = async (density) => {
      show(
        <LifeBoard
          key={density}
          pattern={soup({ width: 800, height: 800, density })}
          autoPlay={false}
          style={{ ...RED_ON_WHITE, width: 100 }}
        />,
      );
      await eventually(() => host.querySelector("canvas").width).toBe(100);
      await frames(3);
      return countPixels((_, green) => green) / 100 ** 2;
    };
    const thin = await meanGreen(0.1);
    show(null);
    await eventually(() => host.firstChild).toBeNull();
    expect(await meanGreen(0.8)).toBeLessThan(thin - 50);
  });

  test("follows a theme that changes while it is paused", async () => {
    show(<LifeBoard pattern="block" renderer="canvas" autoPlay={false} />);
    await eventually(() => countPixels((_r, _g, _b, alpha) => alpha === 255)).toBeGreaterThan(0);
    expect(redPixels()).toBe(0);
    host.style.setProperty("--life-alive", "currentColor");
    await frames(5);
    host.style.color = "red";
    await eventually(redPixels).toBeGreaterThan(0);
  });

  test("repaints after a change of cellSize, even if its container limits its width", async () => {
    host.style.width = "300px";
    for (const cellSize of [20, 24]) {
      show(
        <LifeBoard
          pattern="pulsar"
          renderer="canvas"
          autoPlay={false}
          cellSize={cellSize}
          style={RED_ON_WHITE}
        />,
      );
      await frames(5);
      await eventually(redPixels).toBeGreaterThan(0);
      expect(host.querySelector("canvas").width).toBe(300 * devicePixelRatio);
    }
  });

  test("covers a box with a board of a very different aspect ratio", async () => {
    show(
      <LifeBoard
        pattern="block"
        width={16_384}
        height={2}
        cover
        autoPlay={false}
        style={{ ...RED_ON_WHITE, height: 300 }}
      />,
    );
    await eventually(redPixels).toBeGreaterThan(200 ** 2);
  });

  test("follows a theme that changed while it was not displayed", async () => {
    host.style.setProperty("--life-alive", "blue");
    show(<LifeBoard pattern="block" renderer="canvas" autoPlay={false} />);
    await eventually(() => countPixels((red, _, blue) => blue === 255 && !red)).toBeGreaterThan(0);
    host.hidden = true;
    await frames(3);
    host.style.setProperty("--life-alive", "red");
    await frames(3);
    host.hidden = false;
    await eventually(redPixels).toBeGreaterThan(0);
  });

  test("repaints when the preferred color scheme changes", async () => {
    host.style.cssText = "color-scheme: light dark; --life-alive: light-dark(blue, red)";
    show(<LifeBoard pattern="block" renderer="canvas" autoPlay={false} />);
    await eventually(() => countPixels((red, _, blue) => blue === 255 && !red)).toBeGreaterThan(0);
    await cdp().send("Emulation.setEmulatedMedia", {
      features: [{ name: "prefers-color-scheme", value: "dark" }],
    });
    await eventually(redPixels).toBeGreaterThan(0);
  });

  test.each([
    "display: flex; width: 400px",
    "display: grid; width: 400px",
    "display: inline-block",
    "position: absolute",
  ])("never grows a container with %s", async (cssText) => {
    host.style.cssText = cssText;
    show(<LifeBoard pattern={soup({ width: 900, height: 300 })} />);
    await eventually(generation).toBeGreaterThan(3);
    const { width, height } = host.querySelector("canvas").getBoundingClientRect();
    expect(width).toBeGreaterThan(100);
    expect(host.scrollWidth).toBeLessThanOrEqual(400);
    expect(height).toBeCloseTo(width / 3, 0);
  });
});

describe("a board on a page", () => {
  test.each(["svg", "canvas"])(
    "takes its size from cellSize, and shrinks with its container (%s)",
    async (renderer) => {
      show(<LifeBoard pattern="glider" width={30} height={20} cellSize={10} renderer={renderer} />);
      const size = () =>
        ["width", "height"].map(
          (side) => host.querySelector("[role=img]").getBoundingClientRect()[side],
        );
      await eventually(size).toEqual([300, 200]);
      host.style.width = "150px";
      await eventually(size).toEqual([150, 100]);
    },
  );

  test("plays only while it is on screen", async () => {
    show(<LifeBoard pattern="pulsar" speed={60} style={{ width: 200, marginTop: 3000 }} />);
    await frames(10);
    expect(generation()).toBe(0);
    host.firstChild.scrollIntoView();
    await eventually(generation).toBeGreaterThan(3);
    scrollTo(0, 0);
    await frames(10);
    const resting = generation();
    await frames(10);
    expect(generation()).toBe(resting);
  });

  test("can be paused with the button at its first tab stop", async () => {
    show(<LifeBoard pattern="pulsar" speed={60} />);
    await eventually(generation).toBeGreaterThan(0);
    host.tabIndex = -1;
    host.focus();
    await userEvent.tab();
    await userEvent.keyboard(" ");
    await expect.element(page.getByRole("button", { name: "Play" })).toHaveFocus();
  });

  test("does not start under reduced motion", async () => {
    await cdp().send("Emulation.setEmulatedMedia", {
      features: [{ name: "prefers-reduced-motion", value: "reduce" }],
    });
    show(<LifeBoard pattern="pulsar" speed={60} />);
    await frames(20);
    expect(generation()).toBe(0);
  });
});
