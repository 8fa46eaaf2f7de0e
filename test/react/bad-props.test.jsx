// Whatever a prop's value, a component renders or shows an error. It never unmounts the app.
import { cleanup, fireEvent, render, screen } from "@testing-library/react";
import * as library from "react-lifeboard";
import { createWorld } from "react-lifeboard/core";
import { expect, test, vi } from "vitest";
import { EXHAUSTIVE } from "../support/tags.js";

const { LifeBoard, useLife } = library;

const LOOK = "camera cellSize trail renderer colorBy cellColor cellShape cellGap grid";
const SHARED = "labels classNames unstyled";
const PROPS = {
  LifeBoard: `${LOOK} ${SHARED} life pattern rule edges width margin startAt speed autoPlay loop view cover pauseButton icons onError onGeneration onSettled onViewChange onCellClick onCellPointerMove`,
  LifeBackground: `${LOOK} ${SHARED} text image pattern hold repeat seed rule speed pauseButton onError`,
  LifeEditor: `${LOOK} ${SHARED} life tools tool stamp locale view icons onError onToolChange`,
  LifeControls: `${SHARED} life controls maxSpeed locale icons`,
  PatternPicker: `${SHARED} life patterns value defaultValue loadOptions searchable onChange`,
  GenerationCounter: `${SHARED} life generation population locale`,
  LifeTimeline: `${SHARED} life max locale`,
  PopulationChart: `${SHARED} life height locale`,
  Highlight: "area cells label labelSide color",
  NeighborCounts: "filter",
  Brush: "mode radius",
  PanZoom: "buttons labels",
  Description: "labels",
};
const CHILDREN = ["Highlight", "NeighborCounts", "Brush", "PanZoom", "Description"];
const VALUES = [null, false, true, "x", -1, {}, [], [null], createWorld({ width: 3, height: 3 })];

function Page({ name, ...props }) {
  const life = useLife({ pattern: "glider", width: 6, height: 6 });
  const Component = library[name];
  if (CHILDREN.includes(name))
    return (
      <LifeBoard life={life}>
        <Component {...props} />
      </LifeBoard>
    );
  const usual = {
    LifeBoard: { pattern: "block" },
    LifeBackground: {},
    LifeEditor: { life, tools: ["draw"] },
    PatternPicker: { patterns: ["block"] },
  };
  return <Component {...(usual[name] ?? { life })} {...props} />;
}

test.each(Object.keys(PROPS))("%s survives any value of each prop", EXHAUSTIVE, (name) => {
  // React warns about some of these values as attributes.
  vi.spyOn(console, "error").mockImplementation(() => {});
  const failures = [];
  for (const prop of PROPS[name].split(" ")) {
    for (const [index, value] of VALUES.entries()) {
      try {
        render(<Page name={name} {...{ [prop]: value }} />);
      } catch (error) {
        failures.push(`${prop} ${index}: ${error.message}`);
      }
      cleanup();
    }
  }
  expect(failures).toEqual([]);
});

test("text can stand in for a label that is a function", () => {
  render(<LifeBoard pattern="glider" labels={{ board: "A glider" }} />);
  expect(screen.getByRole("img")).toHaveAccessibleName("A glider");
});

test.each(["LifeBoard", "LifeEditor", "LifeControls"])(
  "%s names a World as the wrong life",
  (name) => {
    render(<Page name={name} life={createWorld()} />);
    expect(screen.getByRole("alert")).toHaveTextContent("life must be the result of useLife");
  },
);

test("false, as from a condition, means no callback", () => {
  function Game() {
    const life = useLife({ pattern: "block", onGeneration: false, onSettled: false });
    const edit = () => (life.step(3), life.set([[0, 0]], 1, null));
    return <LifeBoard life={life} cellGap={2} onError={false} title="board" onClick={edit} />;
  }
  render(<Game />);
  fireEvent.click(screen.getByTitle("board"));
  expect({ ...screen.getByTitle("board").dataset }).toEqual({ generation: "3", population: "5" });
});
