// Boards and editors under a rule with dying cells, and on a tube.
import { act, fireEvent, render, screen } from "@testing-library/react";
import { createRef, useImperativeHandle } from "react";
import { LifeBoard, LifeControls, LifeEditor, useLife } from "react-lifeboard";
import { starWarsShip } from "react-lifeboard/patterns";
import { expect, test, vi } from "vitest";
import { keys } from "../support/keyboard.js";
import { shapeOf, statesOf } from "../support/reference.js";

const lifeRef = createRef();

function Editor({ options, ...props }) {
  const life = useLife({ rule: "Star Wars", edges: "torus", width: 9, height: 5, ...options });
  useImperativeHandle(lifeRef, () => life);
  return <LifeEditor life={life} {...props} />;
}

const shape = () => shapeOf(statesOf(lifeRef.current.world));
const layers = () =>
  [...screen.getByRole("img").querySelectorAll("g")].map((group) => [
    group.getAttribute("stroke-opacity"),
    group.firstChild.getAttribute("d"),
  ]);

test("a board draws each state as a layer, and later dying states are fainter", () => {
  render(<LifeBoard pattern={[[3, 2, 1]]} rule="345/2/4" width={3} height={1} />);
  const [last, dying, live] = layers();
  expect([last[1], dying[1], live]).toEqual(["M0 0h1", "M1 0h1", [null, "M2 0h1"]]);
  expect(+last[0]).toBeLessThan(+dying[0]);
});

test("a rule with 256 states uses 12 shades for dying cells, and every cell is drawn", () => {
  render(<LifeBoard pattern={[[...Array(256).keys()]]} rule="/2/256" width={256} height={1} />);
  const lengths = layers().map(([, path]) => +path.split("h")[1]);
  expect([lengths.length, lengths.reduce((sum, each) => sum + each)]).toEqual([13, 255]);
});

test("cellColor receives each state, and dying cells still fade under colorBy", () => {
  render(
    <LifeBoard
      pattern={[[3, 2, 1]]}
      rule="345/2/4"
      width={3}
      height={1}
      colorBy="age"
      cellColor={({ state }) => state === 3 && "red"}
    />,
  );
  expect(screen.getByRole("img").querySelector("[stroke=red] path")).toHaveAttribute("d", "M0 0h1");
  expect(
    layers()
      .filter(([, path]) => path === "M1 0h1")
      .map(([opacity]) => opacity < 1 && opacity > 0),
  ).toEqual([true]);
});

test("the text alternative describes a tube as endless", () => {
  render(<LifeBoard pattern="glider" edges="tube" />);
  expect(screen.getByRole("img")).toHaveAccessibleName(/on an endless tube/);
});

test("the editor draws any state, chosen from its list or by a digit", () => {
  render(<Editor />);
  fireEvent.change(screen.getByLabelText("State to draw"), { target: { value: 3 } });
  keys(" ", "ArrowRight", "2", " ");
  expect(screen.getByRole("status")).toHaveTextContent("dying, state 2");
  keys("ArrowRight", "1", " ");
  expect(shape()).toEqual([
    [0, 0, 3],
    [1, 0, 2],
    [2, 0, 1],
  ]);
  keys("ArrowLeft", " ", "ArrowRight", " ");
  expect(shape()).toEqual([
    [0, 0, 3],
    [1, 0, 1],
  ]);
});

test("after a change to a two-state rule, the editor has no list of states and draws live cells", () => {
  render(<Editor />);
  keys("3");
  act(() => lifeRef.current.configure({ rule: "Life" }));
  keys(" ");
  expect([screen.queryByLabelText("State to draw"), shape()]).toEqual([null, [[0, 0, 1]]]);
});

test("a stamp and a selection keep their cell states, and each is one undo step", () => {
  render(<Editor stamp={starWarsShip} />);
  keys("m", " ");
  expect(String(lifeRef.current.world)).toContain("O23");
  keys({ key: "a", ctrlKey: true }, "m", "Enter");
  expect(String(lifeRef.current.world)).toContain("32O");
  act(() => lifeRef.current.undo());
  expect(String(lifeRef.current.world)).toContain("O23");
  act(() => lifeRef.current.undo());
  expect(lifeRef.current.population).toBe(0);
});

test("in a tube, the cursor moves beyond the view and a stamp wraps around", () => {
  render(<Editor options={{ rule: "Life", edges: "tube" }} stamp="blinker" />);
  keys("r", ...Array(9).fill("ArrowUp"), ...Array(9).fill("ArrowLeft"), " ");
  expect([...lifeRef.current.world.cells()]).toEqual([
    [-5, 0],
    [-5, 1],
    [-5, 4],
  ]);
});

test.each(["Bugs", "Bugsmovie", "Globe", "Majority", "Waffle"])(
  "the Random button makes cells that last 30 generations under %s",
  (rule) => {
    function Game() {
      const life = useLife({ rule, width: 160, height: 160 });
      useImperativeHandle(lifeRef, () => life);
      return <LifeControls life={life} controls={["random"]} />;
    }
    render(<Game />);
    vi.spyOn(Math, "random").mockReturnValueOnce(0.5);
    fireEvent.click(screen.getByRole("button"));
    expect(lifeRef.current.world.step(30).population).toBeGreaterThan(0);
  },
);
