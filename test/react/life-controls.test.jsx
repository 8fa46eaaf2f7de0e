import { fireEvent, render, screen } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { renderToString } from "react-dom/server";
import {
  GenerationCounter,
  LifeBoard,
  LifeControls,
  LifeEditor,
  PatternPicker,
  PopulationChart,
  useLife,
} from "react-lifeboard";
import { soup } from "react-lifeboard/core";
import { describe, expect, test, vi } from "vitest";
import { advance } from "../support/browser-stubs.js";

function Game({ options = { pattern: "pulsar" }, onRender, ...props }) {
  const life = useLife(options);
  onRender?.(life);
  return (
    <>
      <LifeControls life={life} {...props} />
      <LifeBoard life={life} />
      <GenerationCounter life={life} showPopulation title="counter" />
    </>
  );
}

const button = (name) => screen.getByRole("button", { name });
const counter = () => screen.getByTitle("counter");

test("the Step, Back, Clear, Undo, Redo and Reset buttons change the game", () => {
  render(<Game />);
  expect(button("Back")).toHaveAttribute("aria-disabled", "true");
  for (const [name, generation, population] of [
    ["Step", 1, 56],
    ["Step", 2, 72],
    ["Back", 1, 56],
    ["Clear", 0, 0],
    ["Undo", 1, 56],
    ["Redo", 0, 0],
    ["Reset", 0, 48],
  ]) {
    fireEvent.click(button(name));
    expect(counter()).toHaveTextContent(`Generation ${generation} Population ${population}`);
  }
});

test("the slider sets the speed, and the counter is not announced during playback", () => {
  vi.useFakeTimers();
  render(<Game />);
  fireEvent.change(screen.getByRole("slider", { name: "Speed" }), { target: { value: 2 } });
  expect(screen.getByRole("slider")).toHaveAttribute("aria-valuetext", "2 generations a second");
  fireEvent.click(button("Play"));
  advance(3000);
  expect(counter()).toHaveAttribute("aria-live", "off");
  fireEvent.click(button("Pause"));
  expect(counter()).toHaveAttribute("aria-live", "polite");
  expect(counter()).toHaveTextContent("Generation 6");
});

test("Random fills the current board and keeps its settings, including a shifted edge", () => {
  const onRender = vi.fn();
  render(<Game options={{ rule: "B36/S23:T30+4,20" }} onRender={onRender} />);
  const world = () => onRender.mock.lastCall[0].world;
  const { setup } = world();
  fireEvent.click(button("Random"));
  expect(world().setup).toEqual(setup);
  expect(world().population).toBeGreaterThan(100);
});

test("controls can be chosen and renamed, and an unknown one shows an error", () => {
  render(<Game controls={["step", "play", "stop"]} labels={{ step: "Schritt" }} />);
  expect(screen.getAllByRole("button").map(({ title }) => title)).toEqual(["Schritt", "Play"]);
  expect(screen.getByRole("alert")).toHaveTextContent('not "stop"');
});

test.each(["", "soon", "1.5", "-3"])(
  "typing the generation %j shows a validation message",
  async (typed) => {
    render(<Game />);
    fireEvent.change(screen.getByRole("textbox"), { target: { value: typed } });
    await userEvent.click(button("Go"));
    expect(screen.getByRole("textbox").validationMessage).toMatch(/whole number/);
  },
);

test("the counter formats numbers for its locale, and marks inexact ones", () => {
  render(<GenerationCounter title="counter" generation={12345} population={2 ** 60} locale="de" />);
  expect(counter()).toHaveTextContent(
    /^Generation 12\.345 Population ≈1\.152\.921\.504\.610\.000\.000$/,
  );
});

test.each([GenerationCounter, LifeControls, LifeEditor, PopulationChart])(
  "an invalid locale shows an error (%#)",
  (Component) => {
    const Page = () => <Component life={useLife()} locale="en_US" />;
    render(<Page />);
    expect(screen.getByRole("alert")).toHaveTextContent('not "en_US"');
  },
);

test("a label that is undefined keeps its default", () => {
  render(<LifeBoard pattern="block" labels={{ board: undefined }} />);
  expect(screen.getByRole("img")).toHaveAccessibleName(/Game of Life/);
});

test("Clear pauses the game, and Rewind returns to the last load or edit", () => {
  render(<Game controls={["play", "step", "clear", "rewind"]} />);
  expect(button("Rewind")).toHaveAttribute("aria-disabled", "true");
  for (const name of ["Step", "Step", "Play", "Rewind"]) fireEvent.click(button(name));
  expect(counter()).toHaveTextContent("Generation 0 Population 48");
  for (const name of ["Play", "Clear"]) fireEvent.click(button(name));
  expect(button("Play")).toBeVisible();
});

test.each([
  [undefined, "5,000"],
  [1e6, "1,000,000"],
  [45, "45"],
  [Infinity, "∞"],
])("with a maxSpeed of %s, the end of the slider sets the speed to %s", (maxSpeed, text) => {
  render(<Game maxSpeed={maxSpeed} />);
  const slider = screen.getByRole("slider");
  fireEvent.change(slider, { target: { value: slider.max } });
  expect(slider).toHaveAttribute("aria-valuetext", `${text} generations a second`);
  expect(slider).toHaveValue(slider.max);
});

test.each([0, NaN, "fast"])(
  "a maxSpeed of %s shows an error in place of the slider",
  (maxSpeed) => {
    render(<Game maxSpeed={maxSpeed} />);
    expect(screen.getByRole("alert")).toHaveTextContent(/maxSpeed must be more than 0/);
    expect(screen.queryByRole("slider")).toBeNull();
  },
);

test("a speed of 1 is announced in the singular", () => {
  render(<Game options={{ speed: 1 }} />);
  expect(screen.getByRole("slider")).toHaveAttribute("aria-valuetext", "1 generation a second");
});

test("step and back can be passed directly as event handlers", () => {
  function Page() {
    const life = useLife({ pattern: "pulsar" });
    return <LifeBoard life={life} title="board" onClick={life.step} onContextMenu={life.back} />;
  }
  render(<Page />);
  const board = screen.getByTitle("board");
  for (const event of ["click", "click", "contextMenu"]) fireEvent[event](board);
  expect(board).toHaveAttribute("data-generation", "1");
  expect(screen.queryByRole("alert")).toBeNull();
});

describe.each([
  [LifeBoard, "img"],
  [LifeEditor, "application"],
  [PatternPicker, "radiogroup"],
  [LifeControls, "group"],
  [PopulationChart, "img"],
  [GenerationCounter, "group"],
])("component %#", (Component, role) => {
  const Page = (props) => (
    <>
      <p id="name">Mine</p>
      <Component life={useLife({ pattern: "block" })} {...props} />
    </>
  );

  test.each([{ "aria-label": "Mine" }, { "aria-labelledby": "name" }])(
    "gets its accessible name from %o",
    (naming) => {
      render(<Page {...naming} aria-describedby="name" />);
      expect(screen.getByRole(role, { name: "Mine" })).toHaveAccessibleDescription("Mine");
    },
  );
});

test.each([GenerationCounter, LifeControls, PopulationChart])(
  "a component hydrates even if the server formats numbers differently (%#)",
  (Component) => {
    const options = { pattern: soup({ width: 80, height: 80 }), startAt: 1234, speed: 2000 };
    const Page = () => <Component life={useLife(options)} locale="de" />;
    const container = document.body.appendChild(document.createElement("div"));
    const served = renderToString(<Page />);
    container.innerHTML = served.replace(/\b([12])\.(\d{3})\b(?=[<: /])/g, "$1’$2");
    expect(container.textContent).toContain("’");
    const onRecoverableError = vi.fn();
    render(<Page />, { container, hydrate: true, onRecoverableError });
    expect(onRecoverableError).not.toHaveBeenCalled();
  },
);
