import { LifeFigure } from "react-lifeboard";
import { expect, onTestFinished, test } from "vitest";
import { cdp, page } from "vitest/browser";
import { mount } from "./mount.jsx";

const animationsOf = (id) => document.getElementById(id).getAnimations({ subtree: true });

/** Returns the index of the frame that is currently aligned with the figure. */
function findShownFrame(id) {
  const { left } = document.getElementById(id).getBoundingClientRect();
  const frames = [...document.querySelectorAll(`#${id} .life-figure-window g > svg`)];
  return frames.findIndex((frame) => Math.abs(frame.getScreenCTM().e - left) < 0.1);
}

test("each frame is shown for its duration, and a loop that does not repeat exactly holds its last frame", async () => {
  await mount(
    <>
      <LifeFigure id="pulsar" pattern="pulsar" cellSize={8} animate />
      <LifeFigure id="acorn" pattern="acorn" edges="dead" cellSize={2} animate={3} />
      <LifeFigure id="fast" pattern="pulsar" cellSize={8} animate speed={100} />
    </>,
  );
  const showAt = (id) => (milliseconds) => {
    const [animation] = animationsOf(id);
    animation.pause();
    animation.currentTime = milliseconds;
    return findShownFrame(id);
  };
  const times = [50, 150, 250, 350, 920, 1020];
  expect(times.map(showAt("pulsar"))).toEqual([0, 1, 2, 0, 0, 1]);
  expect([5, 15, 25, 35].map(showAt("fast"))).toEqual([0, 1, 2, 0]);
  expect(times.map(showAt("acorn"))).toEqual([0, 1, 2, 2, 2, 0]);
});

test("the pause control stops its own figure and no other", async () => {
  await mount(
    ["first", "second"].map((id) => (
      <LifeFigure key={id} id={id} pattern="pulsar" cellSize={8} animate />
    )),
  );
  const getStates = () => ["first", "second"].map((id) => animationsOf(id)[0].playState);
  const control = page.getByRole("checkbox", { name: "Pause" }).first();
  await control.click();
  expect(getStates()).toEqual(["paused", "running"]);
  await control.click();
  expect(getStates()).toEqual(["running", "running"]);
});

test("under reduced motion, a figure shows its first frame and no pause control", async () => {
  const emulate = (features) => cdp().send("Emulation.setEmulatedMedia", { features });
  onTestFinished(() => emulate([]));
  await emulate([{ name: "prefers-reduced-motion", value: "reduce" }]);
  await mount(<LifeFigure id="pulsar" pattern="pulsar" cellSize={8} animate />);
  expect(animationsOf("pulsar")).toEqual([]);
  expect(document.querySelector("[role=img] g")).toBeVisible();
  expect(document.querySelector("input").checkVisibility()).toBe(false);
});

test.each([{ width: 200 }, { width: 900 }, { width: 900, height: 300 }])(
  "at %o, a label has its usual size and is just above its outline",
  async (style) => {
    const area = { x: 4, y: 6, width: 2, height: 2 };
    await mount(
      <LifeFigure
        pattern="block"
        width={10}
        height={10}
        style={style}
        highlights={[{ area, label: "Here" }]}
      />,
    );
    const [label, mark] = ["[role=note]", "[data-overlay] path"].map((selector) =>
      document.querySelector(selector).getBoundingClientRect(),
    );
    expect(label.height).toBeCloseTo(22, 0);
    expect(label.x + label.width / 2).toBeCloseTo(mark.x + mark.width / 2, 0);
    expect(mark.top - label.bottom).toBeCloseTo(5, -0.5);
  },
);
