import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { LifeBackground } from "react-lifeboard";
import { compose, patternFromText } from "react-lifeboard/core";
import { expect, test } from "vitest";
import * as engine from "../../src/core/create/full-engine.js";
import { createGame } from "../../src/game/game.js";
import { BACKGROUND_GAME } from "../../src/view/background/background-game.js";
import { breakLines } from "../../src/view/background/break-lines.js";

const { reducer, createBlankState } = BACKGROUND_GAME;
const SPEED = 8;

function layOut(layout, load = {}, state = createBlankState()) {
  const options = {
    load: state.hostOptions?.load ?? { edges: load.pattern ? "infinite" : "torus", ...load },
    speed: SPEED,
    layout: {
      box: { width: 1280, height: 400 },
      cellSize: 10,
      hold: 2,
      repeat: Infinity,
      ...layout,
    },
  };
  const definition = { ...BACKGROUND_GAME, createBlankState: () => state };
  const loader = { getState: () => ({ modules: { engine } }) };
  const next = createGame(definition, undefined, loader).getStateWith(options);
  expect(next.optionsError ?? next.actionError).toBeNull();
  return reducer(next, { type: "play" });
}

/** Plays for some seconds, and returns the state after each generation. */
const play = (state, seconds) =>
  Array.from(
    { length: seconds * SPEED },
    () => (state = reducer(state, { type: "tick", from: state.world, to: state.world.step() })),
  );

const countIn = ({ world }, area) => [...world.cells(area)].length;
const ACME = {
  seed: "acme",
  shape: { text: "Acme" },
  target: { x: 400, y: 100, width: 480, height: 160 },
};
const TARGET = { x: 40, y: 10, width: 48, height: 16 };
const ACME_CELLS = patternFromText("Acme", { scale: 2 }).population;
const readTarget = ({ world }) => [...world.cells(TARGET)].join(" ");

test("a shape is held, dissolves, and forms again over several generations", () => {
  const first = layOut({ ...ACME, repeat: 6 });
  expect(countIn(first, TARGET)).toBe(ACME_CELLS);
  const states = play(first, 9);
  const isWhole = (seconds) => readTarget(states[seconds * SPEED - 1]) === readTarget(first);
  expect([1, 2, 3, 5, 6, 8, 9].map(isWhole)).toEqual([true, true, false, false, true, true, false]);

  const shape = [...first.world.cells(TARGET)];
  const shares = states
    .slice(4 * SPEED, 6 * SPEED)
    .map(({ world }) => shape.filter(([x, y]) => world.get(x, y)).length / shape.length);
  expect(Math.max(...shares.slice(1).map((share, at) => share - shares[at]))).toBeLessThan(0.3);
});

test("with an infinite hold, the shape stays while the rest of the board plays", () => {
  const first = layOut({ ...ACME, seed: undefined, hold: Infinity });
  const [before, last] = play(first, 20).slice(-2);
  expect(readTarget(last)).toBe(readTarget(first));
  expect(last.world.population).toBeGreaterThan(ACME_CELLS + 100);
  expect(last.world.toString()).not.toBe(before.world.toString());
});

test("at an infinite speed, the hold ends after its seconds", () => {
  let state = reducer(layOut(ACME), { type: "setSpeed", speed: Infinity });
  const shape = readTarget(state);
  const isHeld = Array.from({ length: 6 }, () => {
    state = reducer(state, {
      type: "tick",
      from: state.world,
      to: state.world.step(),
      seconds: 0.75,
    });
    return readTarget(state) === shape;
  });
  expect([isHeld[1], isHeld[5]]).toEqual([true, false]);
});

test.each([
  ["Поздравляем", ["Поздравляем"]],
  ["С Новым годом, друзья!", ["С Новым", "годом,", "друзья!"]],
  ["สวัสดีปีใหม่", ["สวัสดีปี", "ใหม่"]],
  ["👩‍👩‍👧‍👦 a\nb", ["👩‍👩‍👧‍👦", "a", "b"]],
])("%j in the page's font breaks only between words", (text, lines) =>
  expect(breakLines(text, 8)).toEqual(lines),
);

test("a seeded board starts as a repeated tile, and the copies diverge within five seconds", () => {
  function getRepeatedShare({ world }) {
    const cells = [...world.cells({ x: 0, y: 0, width: 64, height: 64 })];
    return cells.filter(([x, y]) => world.get(x + 64, y)).length / cells.length;
  }
  const first = layOut({ seed: "acme", box: { width: 1280, height: 640 } });
  expect(getRepeatedShare(first)).toBe(1);
  expect(getRepeatedShare(play(first, 5).at(-1))).toBeLessThan(0.5);
});

test.each([{}, ACME])(
  "a board that is resized before it plays equals one that started at that size (%#)",
  (layout) => {
    const small = layOut({ seed: 5, ...layout, box: { width: 900, height: 300 } });
    expect(layOut({ seed: 5, ...layout }, {}, small).world.toString()).toBe(
      layOut({ seed: 5, ...layout }).world.toString(),
    );
  },
);

test("a composition keeps its coordinates, and wraps around the edge", () => {
  const pattern = compose([
    { pattern: "block", x: -5, y: 3 },
    { pattern: "block", x: 20, y: 10 },
  ]);
  const { world } = layOut({}, { pattern });
  expect([world.population, world.get(123, 3), world.get(20, 10)]).toEqual([8, 1, 1]);
});

test("a named pattern works under a rule whose range is larger than the pattern's own board", () => {
  expect(
    layOut({}, { pattern: "glider", rule: "R20,C2,M1,S400..700,B400..560,NM" }).world.population,
  ).toBe(5);
});

test("text wraps between words, and an oversized pattern is cropped around its center", () => {
  const layout = { box: { width: 34 * 3, height: 60 * 3 }, cellSize: 3 };
  expect(layOut({ ...layout, shape: { text: "Hello world" } }).world.bounds.height).toBe(18);
  const { world } = layOut(layout, { pattern: "2o48b2o48b2o$2o48b2o48b2o!" });
  expect(world.bounds).toEqual({ x: 16, y: 29, width: 2, height: 2 });
});

test("long text wraps into lines that fit", () => {
  const text = "The quick brown fox jumps. ".repeat(12);
  expect(layOut({ shape: { text } }).world.population).toBe(patternFromText(text).population);
});

test.each([
  {},
  { colorBy: "age", cellShape: "rounded" },
  { colorBy: "lineage" },
  { rule: "B2/S34H" },
  { rule: "Star Wars" },
  { rule: "Faders" },
  { rule: "Bloomerang" },
  { rule: "QuadLife", cellShape: "rounded" },
  { rule: "Maze", colorBy: "age" },
  { rule: "Bosco's Rule" },
])("with %o, the server's HTML has cells in under 8 kB", (props) => {
  const html = renderToString(createElement(LifeBackground, { seed: "acme", ...props }));
  expect(html).toContain("marker-mid");
  expect(html.length).toBeLessThan(8000);
});

test("under QuadLife, both the initial cells and the cells added later use every color", () => {
  const colorsOf = ({ world }) => [1, 2, 3, 4].filter((color) => world.populationOf(color));
  const first = layOut({}, { rule: "QuadLife" });
  expect(colorsOf(first)).toEqual([1, 2, 3, 4]);
  const emptied = { ...first, world: first.world.set(first.world.cells(), 0) };
  expect(new Set(play(emptied, 8).flatMap(colorsOf)).size).toBe(4);
});
