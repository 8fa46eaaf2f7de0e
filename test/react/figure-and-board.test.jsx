// A figure shows the same game as a board with the same props.
import { act, cleanup, render } from "@testing-library/react";
import fc from "fast-check";
import { renderToString } from "react-dom/server";
import { LifeBoard, LifeFigure, useLife } from "react-lifeboard";
import { expect, test, vi } from "vitest";
import { BaseWorld } from "../../src/core/world/base-world.js";

const draw = (element) => render(element).container.firstChild;
const listFrames = (figure) => [...figure.querySelectorAll(".life-figure-window g > svg")];

/** Returns a picture's view, and the color and path of each layer. */
const describePicture = (svg) => ({
  view: (svg.querySelector("svg") ?? svg).getAttribute("viewBox"),
  layers: [...svg.querySelectorAll("g")].map((layer) => layer.outerHTML),
});

/** Returns the picture of a board in each of its first generations. */
function playBoard(count, { pattern, edges, width, height, startAt, ...look }) {
  const controls = {};
  function Game({ onLife }) {
    const life = useLife({ pattern, edges, width, height, startAt });
    onLife(life);
    return <LifeBoard life={life} {...look} />;
  }
  const board = draw(<Game onLife={(life) => (controls.life = life)} />);
  return Array.from({ length: count }, (_, frame) => {
    if (frame) act(controls.life.step);
    return describePicture(board.querySelector("[role=img]"));
  });
}

const optional = (...values) => fc.constantFrom(undefined, ...values);

test("frame n of an animation is the board at that generation", () => {
  const cases = fc.record({
    pattern: fc.constantFrom("glider", "blinker", "r-pentomino", "spaceship"),
    edges: fc.constantFrom("torus", "dead", "infinite", "klein", "margin", "tube"),
    view: optional({ x: 7, y: 7, width: 4, height: 4 }, { x: 0, y: 0, width: 12, height: 12 }),
    startAt: optional(3),
    trail: fc.boolean(),
    colorBy: optional("age", "fate", "lineage"),
    length: fc.constantFrom(2, 4, 5, 8, 21),
  });
  fc.assert(
    fc.property(cases, ({ length, ...given }) => {
      const props = { ...given, width: 12, height: 12, camera: "fixed" };
      const frames = listFrames(draw(<LifeFigure {...props} animate={length} />)).map(
        describePicture,
      );
      const boards = playBoard(length, props);
      cleanup();
      // A loop that repeats has the trail of its earlier cycle, so its first frames have more layers.
      const from = props.trail ? 3 : 0;
      expect(frames).toHaveLength(length);
      expect(frames.slice(from)).toEqual(boards.slice(from));
      expect(frames.map(({ layers }) => layers.at(-1))).toEqual(
        boards.map(({ layers }) => layers.at(-1)),
      );
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each([40, 41])("a tight view follows a spaceship for %i frames, as on a board", (length) => {
  const props = { pattern: "glider", edges: "infinite", view: "tight" };
  expect(listFrames(draw(<LifeFigure {...props} animate={length} />)).map(describePicture)).toEqual(
    playBoard(length, props),
  );
});

test("a trail does not move an animation to later generations", () => {
  const view = { x: 25, y: 25, width: 6, height: 6 };
  const props = { pattern: "glider", edges: "dead", width: 40, height: 40, view, trail: true };
  expect(listFrames(draw(<LifeFigure {...props} animate={60} />)).map(describePicture)).toEqual(
    playBoard(60, props),
  );
});

test.each([
  { pattern: "x = 3, y = 3, rule = B3/S23:T6,6\n3o$o$bo!" },
  { pattern: "glider", rule: "B3/S23:T6,6" },
])("a glider goes around the torus of its rule in 24 frames: %o", (props) =>
  expect(listFrames(draw(<LifeFigure {...props} animate />))).toHaveLength(24),
);

test("a plain animate plays as much as fits into 1 MB", () => {
  const figure = <LifeFigure pattern="r-pentomino" edges="torus" animate />;
  expect(listFrames(draw(figure)).length).toBeGreaterThan(100);
  expect(renderToString(figure).length).toBeLessThan(1.1e6);
});

test.each(["glider", "diehard"])(
  "a still, tight figure of the %s is cropped to its cells",
  (pattern) => {
    const { view } = describePicture(
      draw(<LifeFigure pattern={pattern} view="tight" width={40} height={40} />).querySelector(
        "[role=img]",
      ),
    );
    expect(+view.split(" ")[2]).toBe({ glider: 5, diehard: 10 }[pattern]);
  },
);

test.each([
  { width: 4096, height: 4096 },
  { width: 500, height: 500, cellColor: () => undefined },
])("an animation that is too much work is refused (%#)", (props) =>
  expect(() => renderToString(<LifeFigure pattern="glider" animate={1000} {...props} />)).toThrow(
    expect.objectContaining({ code: "too-large" }),
  ),
);

test("under an explosive rule of range 127, a figure and its camera stay within their budgets", () => {
  const step = vi.spyOn(BaseWorld.prototype, "step");
  renderToString(
    <LifeFigure pattern="r-pentomino" rule="R127,C0,M1,S1..9999,B1..9999,NC" animate />,
  );
  // A cost of 100 million takes about a second.
  expect(step.mock.contexts.reduce((sum, { cost }) => sum + cost, 0)).toBeLessThan(2e8);
});

test("a highlight's color cannot add declarations", () => {
  const highlights = [{ cells: [[1, 1]], label: "Here", color: "red;position:fixed;width:100vw" }];
  expect(() => renderToString(<LifeFigure pattern="glider" highlights={highlights} />)).toThrow(
    expect.objectContaining({ code: "invalid-option" }),
  );
});
