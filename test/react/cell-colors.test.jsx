import { act, render, screen } from "@testing-library/react";
import { StrictMode } from "react";
import { renderToString } from "react-dom/server";
import { LifeBoard, LifeEditor, useLife } from "react-lifeboard";
import { compose, createWorld, soup } from "react-lifeboard/core";
import { describe, expect, test } from "vitest";
import { referenceStep } from "../support/reference.js";
import { EXHAUSTIVE } from "../support/tags.js";

const SOUP = soup({ width: 16, height: 12, seed: 3 });
const BOARD = { edges: "torus", width: 16, height: 12 };
const FIRST = [...createWorld({ pattern: SOUP, ...BOARD }).cells()];
const namesOf = (cells) => cells.map(String).sort();

/** Returns the cells of each layer whose color contains the text `color`. */
const drawn = (container, color = "") =>
  [...container.querySelectorAll("[role=img] g")]
    .filter((layer) => layer.getAttribute("stroke").includes(color))
    .map((layer) =>
      [...layer.firstChild.getAttribute("d").matchAll(/M(\d+) (\d+)h(\d+)/g)]
        .flatMap(([, x, y, length]) => Array.from({ length }, (_, at) => `${+x + at},${y}`))
        .sort(),
    );

function referenceAges(generations) {
  let [cells, ages] = [FIRST, new Map(FIRST.map((cell) => [`${cell}`, 0]))];
  while (generations--) {
    cells = referenceStep(cells, BOARD);
    const before = ages;
    ages = new Map(cells.map((cell) => [`${cell}`, (before.get(`${cell}`) ?? -1) + 1]));
  }
  return ages;
}

function renderGame(options, look, Board = LifeBoard) {
  const game = {};
  function Game() {
    game.life = useLife(options);
    return <Board life={game.life} {...look} />;
  }
  game.container = render(<Game />, { wrapper: StrictMode }).container;
  return game;
}

const byAge = { cellColor: ({ state, age }) => state && `var(--age-${age})` };
const expectAges = (container, ages) => {
  for (const age of new Set(ages.values())) {
    const cells = [...ages.keys()].filter((cell) => ages.get(cell) === age);
    expect(drawn(container, `--age-${age})`)).toEqual([cells.sort()]);
  }
  expect(drawn(container).flat()).toHaveLength(ages.size);
};

describe("ages", () => {
  test("match the reference implementation after steps forward and back", () => {
    const game = renderGame({ pattern: SOUP, ...BOARD }, byAge);
    for (const generations of [1, 1, 7, 120, -1, -60, 3]) {
      act(() => (generations > 0 ? game.life.step(generations) : game.life.back(-generations)));
      expectAges(game.container, referenceAges(game.life.generation));
    }
  });

  test("include the generations skipped by startAt, also on the server", () => {
    const container = document.createElement("div");
    container.innerHTML = renderToString(
      <LifeBoard pattern={SOUP} {...BOARD} startAt={45} {...byAge} />,
    );
    expectAges(container, referenceAges(45));
  });

  test("are kept when other cells are edited, and start over after a reset", () => {
    const pattern = compose([{ pattern: "block", x: 1, y: 1 }]);
    const game = renderGame({ pattern, ...BOARD }, byAge);
    const block = ["1,1", "1,2", "2,1", "2,2"];
    act(() => game.life.step(9));
    act(() => game.life.set([[8, 8]], 1));
    expect(drawn(game.container, "--age-9")).toEqual([block]);
    expect(drawn(game.container, "--age-0")).toEqual([["8,8"]]);
    act(() => game.life.reset());
    expect(drawn(game.container, "--age-0")).toEqual([block]);
  });

  test("move to the next color each time they double", () => {
    const game = renderGame({ pattern: "block" }, { colorBy: "age" });
    const steps = [0, 1, 1, 2, 4, 8, 16, 500].map((generations) => {
      act(() => game.life.step(generations));
      return drawn(game.container, "--life-old").findIndex((cells) => cells.length);
    });
    expect(steps).toEqual([0, 1, 2, 3, 4, 5, 6, 6]);
  });

  test("get the same colors from a large startAt as from stepping", EXHAUSTIVE, () => {
    const props = { pattern: soup({ width: 100, height: 100 }), colorBy: "age" };
    const game = renderGame({ pattern: props.pattern }, { colorBy: "age" });
    for (let turn = 0; turn < 10; turn++) act(() => game.life.step(200));
    const { container } = render(<LifeBoard {...props} startAt={2000} />);
    expect(drawn(container)).toEqual(drawn(game.container));
  });

  test("are estimated after a jump that is too long to replay", async () => {
    const game = renderGame({ pattern: "block", edges: "infinite" }, byAge);
    await act(() => game.life.jumpTo(1e8));
    expect(drawn(game.container, "--age-100000000")[0]).toHaveLength(4);
  });
});

test.each([LifeBoard, LifeEditor])(
  "colorBy fate matches the reference implementation (%#)",
  (Board) => {
    const { container } = renderGame({ pattern: SOUP, ...BOARD }, { colorBy: "fate" }, Board);
    const [now, next] = [FIRST, referenceStep(FIRST, BOARD)].map(namesOf);
    expect(drawn(container, "--life-born")).toEqual([next.filter((cell) => !now.includes(cell))]);
    expect(drawn(container, "--life-alive")).toEqual([next.filter((cell) => now.includes(cell))]);
    expect(drawn(container, "--life-dying")).toEqual([now.filter((cell) => !next.includes(cell))]);
  },
);

describe("lineage", () => {
  const pattern = compose([
    { pattern: "glider", x: 1, y: 1 },
    { pattern: "glider", x: 11, y: 3 },
  ]);
  const sizes = (container) => drawn(container, "--life-family").map((cells) => cells.length);

  test.each(["torus", "klein", "infinite"])(
    "gives two gliders different colors on %s edges",
    (edges) => {
      const game = renderGame(
        { pattern, edges, width: 40, height: 20 },
        { colorBy: "lineage", camera: "fit" },
      );
      for (let turn = 0; turn < 30; turn++) {
        expect(sizes(game.container)).toEqual([5, 5, 0, 0, 0, 0]);
        act(() => game.life.step(7));
      }
    },
  );

  test("keeps the color of a glider that bounces", () => {
    const { container } = render(
      <LifeBoard pattern="glider" edges="bounce" startAt={301} colorBy="lineage" />,
    );
    expect(sizes(container)).toEqual([5, 0, 0, 0, 0, 0]);
  });

  test("gives each new cell the color of the majority of its parents", () => {
    const board = { edges: "dead", width: 36, height: 20 };
    const game = renderGame(
      { pattern: soup({ width: 36, height: 20 }), ...board },
      { colorBy: "lineage" },
    );
    let contested = 0;
    for (let generation = 0; generation < 20; generation++) {
      const before = drawn(game.container, "--life-family");
      act(() => game.life.step());
      drawn(game.container, "--life-family").forEach((cells, family) => {
        for (const cell of cells.filter((each) => !before[family].includes(each))) {
          const [x, y] = cell.split(",");
          const isParent = (other) =>
            other.split(",").every((at, axis) => Math.abs(at - [x, y][axis]) <= 1);
          const votes = before.map((others) => others.filter(isParent).length);
          expect(votes[family]).toBe(Math.max(...votes));
          if (votes[family] < 3) contested++;
        }
      });
    }
    expect(contested).toBeGreaterThan(10);
  });
});

test("cellColor is called for every cell, and returning false keeps the default color", () => {
  const told = [];
  const cellColor = (cell) => (told.push(cell), cell.neighbors === 3 && "gold");
  const { container } = render(
    <LifeBoard
      pattern={compose([{ pattern: "3o!", x: 1, y: 2 }])}
      {...BOARD}
      cellColor={cellColor}
    />,
  );
  expect(new Set(told.map(({ x, y }) => `${x},${y}`)).size).toBe(16 * 12);
  expect(told).toContainEqual({ x: 2, y: 2, state: 1, age: 0, neighbors: 2 });
  expect(drawn(container, "gold")).toEqual([["2,1", "2,3"]]);
  expect(drawn(container, "--life-alive")).toEqual([["1,2", "2,2", "3,2"]]);
});

test("tiles are drawn under every cell, and replace the background and grid lines", () => {
  const { container } = render(<LifeBoard pattern="block" {...BOARD} grid="tiles" />);
  expect(drawn(container).map((cells) => cells.length)).toEqual([16 * 12, 4]);
  expect(
    [...container.querySelectorAll("[role=img] > path")].map((path) => path.getAttribute("fill")),
  ).toEqual(["transparent"]);
});

test.each([
  [{ colorBy: "mood" }, /colorBy.*lineage/],
  [{ cellColor: "red" }, /cellColor must be a function/],
  [{ cellGap: 2 }, /cellGap must be at least 0 and less than 1, not 2/],
])("the props %o show an error", (props, message) => {
  render(<LifeBoard pattern="block" {...props} />);
  expect(screen.getByRole("alert")).toHaveTextContent(message);
});
