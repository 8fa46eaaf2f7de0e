// Boards, editors and pictures under Immigration and QuadLife.
import { act, fireEvent, render, screen } from "@testing-library/react";
import { createRef, useImperativeHandle } from "react";
import {
  Brush,
  exportSvg,
  LifeBoard,
  LifeControls,
  LifeEditor,
  LifeFigure,
  useLife,
} from "react-lifeboard";
import { createWorld } from "react-lifeboard/core";
import { expect, test, vi } from "vitest";
import { TwoPlayers } from "../../stories/snippets/two-players";
import { keys } from "../support/keyboard.js";
import { statesOf } from "../support/reference.js";

const lifeRef = createRef();

function Game({ options, as: Component = LifeEditor, ...props }) {
  const life = useLife({ rule: "QuadLife", edges: "torus", width: 9, height: 7, ...options });
  useImperativeHandle(lifeRef, () => life);
  return <Component life={life} {...props} />;
}

const states = () => statesOf(lifeRef.current.world).map((cell) => cell[2]);

/** Returns the layers that have cells, each as the name of its color, its path and its opacity. */
const layers = () =>
  [...document.querySelectorAll("g[stroke]")]
    .filter((group) => group.firstChild.getAttribute("d"))
    .map((group) =>
      [
        /--life-([\w-]+)/.exec(group.getAttribute("stroke"))?.[1] ?? group.getAttribute("stroke"),
        group.firstChild.getAttribute("d"),
        group.getAttribute("opacity") ?? [],
      ]
        .flat()
        .join(" "),
    );

const ROW = { pattern: [[4, 3, 2, 1]], rule: "QuadLife", width: 4, height: 1 };
const ROW_LAYERS = ["family-1 M3 0h1", "family-2 M2 0h1", "family-3 M1 0h1", "family-4 M0 0h1"];

test.each([
  ["a board", <LifeBoard key={0} {...ROW} />],
  ["a figure", <LifeFigure key={0} {...ROW} />],
  ["a board colored by lineage", <LifeBoard key={0} {...ROW} colorBy="lineage" />],
  ["a board whose cellColor returns null", <LifeBoard key={0} {...ROW} cellColor={() => null} />],
])("%s draws each state in its own color", (_, element) => {
  render(element);
  expect(layers()).toEqual(ROW_LAYERS);
});

test("an exported SVG has the four colors as literal values", () => {
  const svg = exportSvg(createWorld(ROW));
  expect(svg).not.toContain("var(");
  for (const color of ["#09669e", "#c78c1b", "#108b69", "#b95716"]) expect(svg).toContain(color);
});

test("a trail has the color of the cell that died", () => {
  render(<Game as={LifeBoard} trail options={{ pattern: [[2]] }} />);
  act(() => lifeRef.current.step());
  expect(layers()).toEqual(["family-2 M4 3h1 0.22"]);
});

test("colorBy fate shows surviving cells of any color as alive", () => {
  render(
    <Game
      as={LifeBoard}
      colorBy="fate"
      options={{
        pattern: [
          [2, 3],
          [4, 2],
        ],
      }}
    />,
  );
  expect(layers().map((layer) => layer.split(" ")[0])).toEqual(["alive"]);
});

test("onSettled waits for the colors to repeat", () => {
  const onSettled = vi.fn();
  // The ends of this blinker have the fourth color from generation 1 on.
  render(<Game as={LifeBoard} options={{ pattern: [[1, 2, 3]], onSettled }} />);
  act(() => lifeRef.current.step(5));
  expect(onSettled.mock.calls).toEqual([[{ kind: "repeating", generation: 3 }]]);
});

test("the editor names the colors, and draws the chosen one", () => {
  render(<Game />);
  expect(screen.getByLabelText("State to draw")).toHaveTextContent("Color 1Color 2Color 3Color 4");
  keys("3");
  expect(screen.getByRole("status")).toHaveTextContent("Drawing: Color 3.");
  keys(" ");
  expect(screen.getByRole("status")).toHaveTextContent("alive, color 3");
  expect(states()).toEqual([3]);
});

test.each([
  ["QuadLife", "block", [2, 2, 2, 2]],
  ["QuadLife", "x = 2, y = 1, rule = QuadLife\nAD!", [1, 4]],
  ["QuadLife", "x = 2, y = 1, rule = /2/3\nAB!", [2]],
  ["Life", "x = 2, y = 1, rule = QuadLife\nAD!", [1, 1]],
])("under %s, with color 2 chosen, the stamp %j gives %j", (rule, stamp, expected) => {
  render(<Game stamp={stamp} options={{ rule }} />);
  keys("2", "s", " ");
  expect(states()).toEqual(expected);
});

test("a Brush erases a cell of any color", () => {
  render(
    <Game as={LifeBoard} options={{ pattern: [[3]] }}>
      <Brush />
    </Game>,
  );
  keys(" ");
  expect(states()).toEqual([]);
});

test("the Random button uses all four colors", () => {
  render(<Game as={LifeControls} controls={["random"]} options={{ width: 30, height: 30 }} />);
  fireEvent.click(screen.getByRole("button"));
  expect(new Set(states())).toEqual(new Set([1, 2, 3, 4]));
});

test("the two-player recipe stops at the end of a round, where a symmetric opening is a draw", () => {
  vi.useFakeTimers();
  render(<TwoPlayers />);
  fireEvent.click(screen.getByRole("button", { name: "Play" }));
  for (let second = 0; second < 8; second++) act(() => vi.advanceTimersByTime(1000));
  expect(screen.getByText("Generation 60 of 60")).toBeVisible();
  expect(screen.getByText("The round is a draw.")).toBeVisible();
  vi.useRealTimers();
});
