/** @jest-environment jsdom */
/* eslint-disable @typescript-eslint/no-require-imports -- unconfigured, Jest has no ESM or JSX */
/* global afterEach, expect, jest, test */
const { act, fireEvent, render, screen, waitFor } = require("@testing-library/react");
const { createElement: h, version } = require("react");
const { LifeBoard } = require("react-lifeboard");
const { Game } = require("./game.js");

const renderBoard = (props) => render(h(LifeBoard, props)).container.firstChild;

afterEach(() => jest.useRealTimers());

jest.setTimeout(60_000);
test("the app runs on React 18", () => {
  expect(version).toMatch(/^18\./);
});

test.each([
  ["a named pattern", { pattern: "pulsar" }, 48],
  ["RLE text", { pattern: "bo$2bo$3o!" }, 5],
  ["hexagons", { pattern: "glider", rule: "B2/S34H" }, 5],
  ["a canvas", { pattern: "acorn", edges: "torus", width: 400, height: 400 }, 7],
])("a board with %s renders synchronously", (_, props, population) => {
  const board = renderBoard(props);
  expect(screen.getByRole("img").getAttribute("aria-label")).toContain(`${population} live cells`);
  expect(board).toMatchSnapshot();
});

test("the other components render", () => {
  render(h(Game, { pattern: "blinker" }));
  fireEvent.click(screen.getByRole("button", { name: "Step" }));
  expect(screen.getByTestId("board").dataset.generation).toBe("1");
  expect(screen.getByRole("main")).toMatchSnapshot();
});

test("under fake timers, only a board with autoPlay moves", () => {
  jest.useFakeTimers();
  const still = renderBoard({ pattern: "pulsar" });
  const playing = renderBoard({ pattern: "pulsar", autoPlay: true, speed: 10 });
  act(() => jest.advanceTimersByTime(1050));
  expect(still.dataset.generation).toBe("0");
  expect({ ...playing.dataset }).toEqual({ generation: "10", population: "56" });
});

test("a jump reaches its target generation", async () => {
  render(h(Game, { pattern: "b2o$2o$bo!" }));
  fireEvent.change(screen.getByLabelText("Go to generation"), { target: { value: "1e6" } });
  fireEvent.click(screen.getByRole("button", { name: "Go" }));
  const { dataset } = screen.getByTestId("board");
  await waitFor(() => expect(dataset.generation).toBe("1000000"), { timeout: 60_000 });
  expect(dataset.population).toBe("116");
});
