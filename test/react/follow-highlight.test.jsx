// A highlight with `followFrom` outlines what its cells become when they run alone.
import { act, cleanup, render, screen } from "@testing-library/react";
import fc from "fast-check";
import { renderToString } from "react-dom/server";
import { Highlight, LifeBoard, LifeEditor, LifeFigure, useLife } from "react-lifeboard";
import { compose, createWorld } from "react-lifeboard/core";
import { expect, test, vi } from "vitest";
import { GridWorld } from "../../src/core/storage/grid/grid-world.js";
import { runAlone } from "../../src/view/highlight/run-alone.js";
import { referenceStep } from "../support/reference.js";

const AREA = { x: 3, y: 2, width: 3, height: 3 };
const GLIDER = compose([{ pattern: "glider", ...AREA }]);
const CELLS = [...createWorld({ pattern: GLIDER, edges: "infinite" }).cells()];
const BOARD = { pattern: GLIDER, width: 16, height: 12, autoPlay: false };

const getOutline = (root = document) =>
  root.querySelector("[data-overlay] path")?.getAttribute("d");
const drawBoard = (props, highlight) =>
  render(
    <LifeBoard {...BOARD} {...props}>
      <Highlight {...highlight} />
    </LifeBoard>,
  ).container;
const getLabelMiddle = () =>
  screen
    .getByRole("note")
    .parentNode.getAttribute("transform")
    .match(/-?[\d.]+/g)
    .slice(0, 2)
    .map(Number);

test("the outline of cells is that of the reference's cells, across every kind of seam", () => {
  const edges = fc.constantFrom("torus", "klein", "cross-surface", "sphere", "dead");
  fc.assert(
    fc.property(edges, fc.nat(300), (edges, startAt) => {
      const board = { edges, width: 12, height: 12 };
      const cells = referenceStep(CELLS, board, startAt).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
      expect(getOutline(drawBoard({ ...board, startAt }, { cells: CELLS, followFrom: 0 }))).toBe(
        getOutline(drawBoard(board, { cells })),
      );
      cleanup();
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each([
  [{ edges: "bounce" }, 90],
  [{ edges: "tube" }, 1000],
  [{ edges: "infinite" }, 10_001],
  [{ pattern: "hex-ship", edges: "torus", width: 24, height: 24 }, 77],
  [{ rule: "QuadLife" }, 50],
])("with %o, a lone object is outlined whole at generation %i", (props, startAt) => {
  const { pattern, width, height } = BOARD;
  const first = createWorld({ pattern, width, height, ...props });
  const [cells, later] = [first, first.step(startAt)].map((world) => [...world.cells()]);
  const outline = getOutline(drawBoard({ ...props, startAt }, { cells, followFrom: 0 }));
  expect(outline).toMatch(/^M/);
  expect(outline).toBe(getOutline(drawBoard({ ...props, startAt }, { cells: later })));
});

test("an area is the bounding box, and has one part on each side of a seam", () => {
  const getBoxes = (startAt) => getOutline(drawBoard({ startAt }, { area: AREA, followFrom: 0 }));
  expect(getBoxes(8)).toBe("M5 4 8 4 8 7 5 7z");
  expect(getBoxes(32)).toBe("M11 0 14 0 14 1 11 1zM12 10 14 10 14 12 12 12z");
});

const gun = (startAt) => (
  <LifeBoard pattern="gosper-glider-gun" autoPlay={false} startAt={startAt}>
    <Highlight area={{ x: 34, y: 20, width: 3, height: 3 }} followFrom={19} label="First" />
  </LifeBoard>
);

test("the picture depends only on the generation, in any order and on a server", () => {
  const { container, rerender } = render(gun(0));
  const shown = [47, 18, 19, 400, 60, 20].map((generation) => {
    rerender(gun(generation));
    const served = Object.assign(document.createElement("div"), {
      innerHTML: renderToString(gun(generation)),
    });
    expect(getOutline(container)).toBe(getOutline(served));
    return !!getOutline(container);
  });
  expect(shown).toEqual([true, false, true, false, true, true]);
});

test("the highlight is hidden after a collision", () => {
  const pattern = compose([
    { pattern: "glider", ...AREA },
    { pattern: "eater", x: 9, y: 8 },
  ]);
  const isShown = (startAt) =>
    !!getOutline(
      drawBoard({ pattern, startAt, width: 20, height: 20 }, { area: AREA, followFrom: 0 }),
    );
  expect([4, 40].map(isShown)).toEqual([true, false]);
});

test.each([
  ["glider", [0.25, 0.25]],
  ["spaceship", [0.5, 0]],
  ["pentadecathlon", [0, 0]],
])("the label of a %s moves by %j in each generation", (pattern, velocity) => {
  const board = (startAt) => (
    <LifeBoard pattern={pattern} width={80} height={60} autoPlay={false} startAt={startAt}>
      <Highlight area={{ x: 0, y: 0, width: 80, height: 60 }} followFrom={0} label="Here" />
    </LifeBoard>
  );
  const { rerender } = render(board(0));
  for (let generation = 1, last = getLabelMiddle(); generation < 20; generation++) {
    rerender(board(generation));
    const middle = getLabelMiddle();
    expect(middle.map((at, axis) => Math.abs(at - last[axis]))).toEqual(
      velocity.map((each) => expect.closeTo(each)),
    );
    last = middle;
  }
});

function mountGame(Board) {
  const game = {};
  function Game({ onLife }) {
    const life = useLife({ pattern: GLIDER, width: 16, height: 12 });
    onLife(life);
    return (
      <Board life={life}>
        <Highlight area={AREA} followFrom={0} />
      </Board>
    );
  }
  render(<Game onLife={(life) => (game.life = life)} />);
  return game;
}

test.each([
  ["LifeBoard", LifeBoard],
  ["LifeEditor", LifeEditor],
])(
  "in a %s with life, the highlight survives an edit elsewhere, and hides when its cells are erased",
  (_, Board) => {
    const game = mountGame(Board);
    act(() => game.life.step(4));
    act(() => game.life.set([[14, 0]], 1));
    act(() => game.life.step(4));
    expect(getOutline()).toBe("M5 4 8 4 8 7 5 7z");
    act(() => game.life.clear());
    expect([getOutline(), screen.queryByRole("alert")]).toEqual([undefined, null]);
    act(() => game.life.undo());
    expect(getOutline()).toBe("M5 4 8 4 8 7 5 7z");
  },
);

test("after a jump to a billion, the outline is right, and a generation takes a few steps", async () => {
  const game = mountGame(LifeBoard);
  // The glider returns to its place on this torus every 192 generations.
  await act(() => game.life.jumpTo(192 * 5_000_000 + 8));
  expect(getOutline()).toBe("M5 4 8 4 8 7 5 7z");
  const step = vi.spyOn(GridWorld.prototype, "advance");
  act(() => game.life.step());
  expect(step.mock.calls.reduce((sum, [count]) => sum + count, 0)).toBeLessThan(5);
});

test.each([
  [
    {},
    { area: { x: 10, y: 8, width: 2, height: 2 }, followFrom: 0 },
    /no live cell to follow at generation 0/,
  ],
  [{ loop: 10 }, { area: AREA, followFrom: 11 }, /loops after generation 10/],
  [
    { pattern: createWorld({ pattern: GLIDER, width: 16, height: 12 }).step(4) },
    { area: AREA, followFrom: 1 },
    /starts at generation 4/,
  ],
  [{}, { area: AREA, followFrom: 1e12 }, /followFrom 1000000000000 takes too long/],
  [{}, { area: AREA, followFrom: -1 }, /followFrom must be a whole number/],
  [{}, { area: AREA, labelSide: "top" }, /labelSide must be one of/],
])("a mistake gives an error that names it (%#)", (props, highlight, message) => {
  drawBoard(props, highlight);
  expect(screen.getByRole("alert")).toHaveTextContent(message);
});

test("each frame of a figure has the outline that a board has", () => {
  const highlight = { area: { x: 4, y: 3, width: 3, height: 3 }, followFrom: 4, label: "Glider" };
  const { container } = render(
    <LifeFigure
      pattern={GLIDER}
      edges="torus"
      width={16}
      height={12}
      animate={40}
      highlights={[highlight]}
    />,
  );
  const frames = [...container.querySelectorAll(".life-figure-window g > svg:nth-child(even)")];
  expect(frames.map((frame) => frame.querySelector("path")?.getAttribute("d"))).toEqual(
    Array.from({ length: 40 }, (_, startAt) => getOutline(drawBoard({ startAt }, highlight))),
  );
});

test("a plain animate is long enough to show a highlight, and a shorter animation is an error", () => {
  const highlights = [{ area: { x: 0, y: 0, width: 99, height: 99 }, followFrom: 10 }];
  const figure = (animate) => <LifeFigure pattern="pulsar" {...{ animate, highlights }} />;
  const frames = render(figure(true)).container.querySelectorAll(
    ".life-figure-window g > svg:nth-child(even)",
  );
  expect([...frames].map((frame) => +!!frame.querySelector("path")).join("")).toMatch(
    /^0{10}1{100}$/,
  );
  expect(() => renderToString(figure(10))).toThrow("loops after generation 9");
});

test("a highlight that mounts after two edits follows the cells that were drawn", () => {
  const game = {};
  function Game({ onLife, children }) {
    const life = useLife({ width: 16, height: 12 });
    onLife(life);
    return <LifeBoard life={life}>{children}</LifeBoard>;
  }
  const onLife = (life) => (game.life = life);
  const { rerender } = render(<Game onLife={onLife} />);
  act(() => (game.life.set(CELLS, 1), game.life.step(8), game.life.set([[14, 0]], 1)));
  rerender(
    <Game onLife={onLife}>
      <Highlight area={AREA} followFrom={0} />
    </Game>,
  );
  expect(getOutline()).toBe("M5 4 8 4 8 7 5 7z");
});

test("on a torus whose cycle is 80,400 generations long, a glider is followed to any generation", () => {
  const first = createWorld({ pattern: GLIDER, edges: "torus", width: 201, height: 100 });
  expect(runAlone(first)(4e12 + 1)).toEqual(
    referenceStep(CELLS, { edges: "infinite" }, 1)
      .map(([x, y]) => [(x + 1e12) % 201, (y + 1e12) % 100])
      .sort((a, b) => a[1] - b[1] || a[0] - b[0]),
  );
});
