import { render, screen } from "@testing-library/react";
import { renderToString } from "react-dom/server";
import { Highlight, LifeBoard, LifeFigure } from "react-lifeboard";
import { soup } from "react-lifeboard/core";
import { describe, expect, test } from "vitest";

const draw = (element) => render(element).container.firstChild;
const framesOf = (figure) => [...figure.querySelectorAll(".life-figure-window g > svg")];
const pathsOf = (element) =>
  [...element.querySelectorAll("g > path")].map((path) => path.getAttribute("d"));
/** Returns the length of one loop. The keyframes list one start for each loop of an iteration. */
const secondsOf = (figure) =>
  parseFloat(figure.querySelector(".life-figure-strip").style.animation.split(" ")[1]) /
  /\{(0%[^{]*)/.exec(figure.querySelector("style").textContent)[1].split(",").length;
const countCells = (frame) =>
  [
    ...pathsOf(frame)
      .at(-1)
      .matchAll(/h(\d+)/g),
  ].reduce((sum, [, length]) => sum + +length, 0);

test.each([
  { pattern: "pulsar" },
  { pattern: "glider", startAt: 2, cellSize: 10, grid: false },
  { pattern: "acorn", startAt: 60, colorBy: "age" },
  { pattern: "acorn", startAt: 9, rule: "Brian's Brain", cellShape: "rounded" },
  { pattern: "hex-ship", cellGap: 0.3, grid: "tiles" },
  { pattern: "r-pentomino", startAt: 300, camera: "split" },
  { pattern: "pulsar", view: "tight", colorBy: "fate" },
  { pattern: "bo$2bo$3o!", width: 9, height: 9, view: { x: 2, y: 2, width: 5, height: 5 } },
])("a still figure of %o has the same picture as a board", (props) => {
  const [figure, board] = [
    <LifeFigure {...props} />,
    <LifeBoard {...props} autoPlay={false} />,
  ].map(draw);
  const pictures = [figure, board].map((root) => root.querySelector("[role=img]"));
  // The corners of a figure depend on its size.
  for (const { style } of pictures) style.borderRadius = "";
  expect(pictures[0]).toEqual(pictures[1]);
  expect(figure.querySelector(".life-figure-window, input")).toBeNull();
});

describe("animate", () => {
  test.each([
    ["pulsar", 3],
    ["pentadecathlon", 15],
    ["glider", 4],
    ["gosper-glider-gun", 30],
  ])("plays one period of the %s, which is %i generations, with no pause", (pattern, period) => {
    const figure = draw(<LifeFigure pattern={pattern} animate speed={5} />);
    expect(framesOf(figure)).toHaveLength(period);
    expect(secondsOf(figure)).toBe(period / 5);
  });

  test("shows the pulsar's three phases in order, in under 6 kB", () => {
    const pulsar = <LifeFigure pattern="pulsar" animate />;
    expect(framesOf(draw(pulsar)).map(countCells)).toEqual([48, 56, 72]);
    expect(renderToString(pulsar).length).toBeLessThan(6000);
  });

  test("moves a spaceship all the way around a torus if the props ask for one", () => {
    const figure = draw(<LifeFigure pattern="glider" edges="torus" width={8} height={8} animate />);
    expect(framesOf(figure)).toHaveLength(32);
  });

  test("with a number, plays the same generations as a board and holds the last one", () => {
    const props = { pattern: "r-pentomino", edges: "dead", width: 20, height: 20 };
    const figure = draw(<LifeFigure {...props} startAt={2} animate={4} speed={60} />);
    const boards = [2, 3, 4, 5].map((startAt) =>
      draw(<LifeBoard {...props} startAt={startAt} autoPlay={false} />),
    );
    expect(framesOf(figure).map(pathsOf)).toEqual(boards.map(pathsOf));
    expect(secondsOf(figure)).toBeGreaterThan(1 / 3);
  });

  test("keeps a pattern that grows in view", () => {
    const figure = draw(
      <LifeFigure pattern="r-pentomino" width={6} height={6} edges="infinite" animate={11} />,
    );
    expect(framesOf(figure).map(countCells)).toEqual([5, 6, 7, 9, 8, 9, 12, 11, 18, 11, 11]);
  });

  test("draws the trail in the first frame of a loop too", () => {
    const [first, second] = framesOf(draw(<LifeFigure pattern="blinker" animate trail />)).map(
      pathsOf,
    );
    expect(first).toEqual([second.at(-1), first.at(-1), second.at(-1), first.at(-1)]);
  });

  test("gives a still life neither an animation nor a pause control", () => {
    expect(
      draw(<LifeFigure pattern="block" animate />).querySelector(".life-figure-window, input"),
    ).toBeNull();
  });

  test("has CSS that React 18 does not need to escape", () => {
    expect(
      draw(<LifeFigure pattern="pulsar" animate />).querySelector("style").textContent,
    ).not.toMatch(/["'<>&]/);
  });
});

test("highlights have the same outlines as on a board, labels are escaped, and children are drawn", () => {
  const highlight = {
    cells: [
      [1, 1],
      [2, 1],
    ],
    label: "<b>Pair</b>",
  };
  const figure = draw(
    <LifeFigure
      pattern="block"
      highlights={[highlight]}
      labels={{ board: (_, name) => `Ein ${name}` }}
    >
      <circle data-testid="own" r={1} />
    </LifeFigure>,
  );
  expect(screen.getByRole("note")).toHaveTextContent("<b>Pair</b>");
  expect(screen.getByRole("img")).toHaveAccessibleName("Ein block");
  expect(figure).toContainElement(screen.getByTestId("own"));

  const board = draw(
    <LifeBoard pattern="block">
      <Highlight {...highlight} />
    </LifeBoard>,
  );
  const [ours, theirs] = [figure, board].map((root) =>
    pathsOf(root.querySelector("[data-overlay]")),
  );
  expect(ours).toEqual(theirs);
});

test.each([
  [{ pattern: "pulsr" }, "unknown-pattern", /pulsar/],
  [{ animate: 1e9 }, "too-large", /animate.*1,?000/],
  [{ animate: "yes" }, "invalid-option", /animate/],
  [{ speed: 0 }, "invalid-option", /speed/],
  [{ view: "wide" }, "invalid-option", /view/],
  [{ cellShape: "star" }, "invalid-option", /cellShape/],
  [{ pauseButton: "top" }, "invalid-option", /pauseButton/],
  ...["red;position:fixed", "red}*{color:red", "rgb(0 0 0", "red/*", "url(//a)"].map((color) => [
    { highlights: [{ cells: [[1, 1]], label: "Here", color }] },
    "invalid-option",
    /color/,
  ]),
  [{ highlights: { label: "Block" } }, "invalid-option", /highlights/],
  [{ highlights: [{ area: { x: 0, y: 0 } }] }, "invalid-option", /width/],
  [{ pattern: soup({ width: 200, height: 200 }), animate: 100 }, "too-large", /1 MB.*smaller/],
])("bad props throw a LifeError that names the cause (%#)", (props, code, message) => {
  expect(() => renderToString(<LifeFigure pattern="acorn" {...props} />)).toThrow(
    expect.objectContaining({ name: "LifeError", code, message: expect.stringMatching(message) }),
  );
});
