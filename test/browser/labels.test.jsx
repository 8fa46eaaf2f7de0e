// Where the labels of boards and figures are on screen, and how small figures look.
import { Highlight, LifeBoard, LifeFigure } from "react-lifeboard";
import { describe, expect, test } from "vitest";
import { userEvent } from "vitest/browser";
import { mount } from "./mount.jsx";

const boxOf = (selector) => document.querySelector(selector).getBoundingClientRect();
const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const GAME = { pattern: "blinker", width: 40, height: 20 };

const KINDS = {
  board: (highlight, width) => (
    <LifeBoard {...GAME} style={{ width }}>
      <Highlight {...highlight} />
    </LifeBoard>
  ),
  figure: (highlight, width) => (
    <LifeFigure {...GAME} animate highlights={[highlight]} style={{ width }} />
  ),
};

describe.each(Object.keys(KINDS))("the label of a %s", (kind) => {
  async function place(highlight, width) {
    await mount(KINDS[kind]({ label: "A label", ...highlight }, width));
    await expect.poll(() => document.querySelector("[role=note]")).not.toBeNull();
    return [boxOf("[role=note]"), boxOf("[data-overlay] path")];
  }

  test.each([
    ["left", (label, box) => box.left - label.right],
    ["right", (label, box) => label.left - box.right],
    ["above", (label, box) => box.top - label.bottom],
    ["below", (label, box) => label.top - box.bottom],
  ])("can be %s", async (labelSide, getGap) => {
    const gap = getGap(
      ...(await place({ area: { x: 18, y: 8, width: 4, height: 4 }, labelSide }, 600)),
    );
    expect(gap).toBeGreaterThan(0);
    expect(gap).toBeLessThan(20);
  });

  test("stays above its box next to the pause button", async () => {
    const [label, box] = await place({ area: { x: 34, y: 6, width: 4, height: 3 } }, 300);
    expect(label.bottom).toBeLessThan(box.top);
  });

  test.each([
    { area: { x: 34, y: 6, width: 4, height: 3 } },
    { area: { x: 4, y: 1, width: 12, height: 18 } },
    { area: { x: 10, y: 3, width: 20, height: 6 } },
    { area: { x: 6, y: 8, width: 4, height: 4 }, labelSide: "left" },
  ])("covers neither the cells of %j nor the pause button on a phone", async (highlight) => {
    const [label, box] = await place(highlight, 300);
    expect([box, boxOf("button svg, input + svg")].map((each) => overlap(label, each))).toEqual([
      false,
      false,
    ]);
  });
});

test("on a phone, a tight figure leaves room for the label of its whole pattern", async () => {
  const area = { x: 0, y: 0, width: 29, height: 19 };
  const highlights = [{ area, followFrom: 0, label: "The pulsar has a period of three" }];
  await mount(
    <LifeFigure pattern="pulsar" view="tight" highlights={highlights} style={{ width: 328 }} />,
  );
  expect(overlap(boxOf("[role=note]"), boxOf("[data-overlay] path"))).toBe(false);
});

test("in an animated figure, a label moves with its outline, and stops during a pause", async () => {
  const highlights = [
    { area: { x: 0, y: 0, width: 30, height: 30 }, followFrom: 2, label: "Glider" },
  ];
  await mount(
    <LifeFigure
      pattern="glider"
      edges="torus"
      width={30}
      height={30}
      cellSize={15}
      speed={1}
      animate={40}
      highlights={highlights}
    />,
  );
  await userEvent.click(document.querySelector("input"));
  expect(document.getAnimations().map(({ playState }) => playState)).toEqual(["paused", "paused"]);
  const label = document.querySelector(".life-figure-window [role=note]");
  const [hidden, early, late] = [0, 4, 28].map((frame) => {
    for (const animation of document.getAnimations()) animation.currentTime = 1000 * frame + 500;
    const { x, y } = label.getBoundingClientRect();
    return { x, y, opacity: getComputedStyle(label).opacity };
  });
  expect(hidden.opacity).toBe("0");
  expect(late).toEqual({
    x: expect.closeTo(early.x + 90, 1),
    y: expect.closeTo(early.y + 90, 1),
    opacity: "1",
  });
});

test.each([16, 32, 48])(
  "a figure of %i px sits on the baseline, with no badge until it has focus",
  async (size) => {
    await mount(
      <p>
        <i style={{ display: "inline-block" }} />
        <LifeFigure
          pattern="octagon"
          edges="dead"
          width={8}
          height={8}
          cellSize={size / 8}
          animate
        />
      </p>,
    );
    const figure = boxOf(".life-figure");
    expect([figure.bottom, figure.height]).toEqual([boxOf("i").bottom, size]);
    expect(boxOf("input + svg").width).toBe(0);
    expect(boxOf("input").width).toBeLessThanOrEqual(size);
    // A point near the corner would be outside a radius of 8 px.
    const inset = size / 25;
    expect(document.elementsFromPoint(figure.left + inset, figure.bottom - inset)).toContain(
      document.querySelector("[role=img]"),
    );
    await userEvent.tab();
    expect(boxOf("input + svg").width).toBe(Math.min(size, 28));
  },
);
