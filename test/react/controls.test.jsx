import { fireEvent, render, screen } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import {
  GenerationCounter,
  LifeBoard,
  LifeControls,
  LifeEditor,
  PopulationChart,
  useLife,
} from "react-lifeboard";
import { expect, test, vi } from "vitest";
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

test("each button does what it says", () => {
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

test("the slider sets the speed, and the counter is quiet during play", () => {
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

test("random fills the board that is there, shift included", () => {
  const onRender = vi.fn();
  render(<Game options={{ rule: "B36/S23:T30+4,20" }} onRender={onRender} />);
  const world = () => onRender.mock.lastCall[0].world;
  const { setup } = world();
  fireEvent.click(button("Random"));
  expect(world().setup).toEqual(setup);
  expect(world().population).toBeGreaterThan(100);
});

test("controls can be chosen and renamed, and a wrong one says so", () => {
  render(<Game controls={["step", "play", "stop"]} labels={{ step: "Schritt" }} />);
  expect(screen.getAllByRole("button").map(({ title }) => title)).toEqual(["Schritt", "Play"]);
  expect(screen.getByRole("alert")).toHaveTextContent('not "stop"');
});

test.each(["", "soon", "1.5", "-3"])(
  "the generation %j is refused with a reason",
  async (typed) => {
    render(<Game />);
    fireEvent.change(screen.getByRole("textbox"), { target: { value: typed } });
    await userEvent.click(button("Go"));
    expect(screen.getByRole("textbox").validationMessage).toMatch(/whole number/);
  },
);

test("the counter writes numbers by its locale, and marks inexact ones", () => {
  render(<GenerationCounter title="counter" generation={12345} population={2 ** 60} locale="de" />);
  expect(counter()).toHaveTextContent(
    /^Generation 12\.345 Population ≈1\.152\.921\.504\.610\.000\.000$/,
  );
});

test.each([GenerationCounter, LifeControls, LifeEditor, PopulationChart])(
  "a bad locale gets a message (%#)",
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
