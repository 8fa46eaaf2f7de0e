// How components describe objects, and how they work with the patterns of the `/patterns` entry.
import { fireEvent, render, renderHook, screen } from "@testing-library/react";
import { StrictMode } from "react";
import {
  Description,
  LifeBoard,
  LifeEditor,
  PatternPicker,
  useCensus,
  useLife,
} from "react-lifeboard";
import { compose, createWorld } from "react-lifeboard/core";
import { library, pulsar, snark } from "react-lifeboard/patterns";
import { expect, test, vi } from "vitest";
import { advance } from "../support/browser-stubs.js";

const SCENE = compose([
  { pattern: "block", x: 2, y: 2 },
  { pattern: "beehive", x: 500, y: 3 },
  { pattern: "glider", x: 4, y: 10 },
]);

function mountEditor(options) {
  const Editor = () => (
    <LifeEditor
      life={useLife({ edges: "infinite", width: 20, height: 16, ...options })}
      camera="fixed"
    />
  );
  render(<Editor />, { wrapper: StrictMode });
  return (key, more) => {
    fireEvent.keyDown(screen.getByRole("application"), { key, ...more });
    return screen.getByRole("status").textContent;
  };
}

test("the I key lists the objects on the board, and the N key moves from object to object", () => {
  const press = mountEditor({ pattern: SCENE });
  expect(press("i")).toBe("1 block, 1 glider, 1 beehive");
  expect(press("n")).toBe(
    "Column 5, row 10: alive, 1 neighbor. Glider, a c/4 diagonal spaceship. Object 3 of 3",
  );
  expect(press("n")).toMatch(/^Column 2, row 2: .* Block, a still life. Object 1 of 3$/);
  expect(press("n")).toMatch(/^Column 501, row 3: .* Beehive/);
  expect(press("ArrowDown")).toBe("Column 501, row 4: dead, 5 neighbors. Beehive, a still life");
  press("ArrowUp");
  expect(press("N", { shiftKey: true })).toMatch(/Block/);
});

test("the editor lists the objects of a large board asynchronously", async () => {
  const press = mountEditor({ pattern: createWorld({ pattern: "rabbits" }).step(17_400) });
  press("i");
  expect(
    await screen.findByText(/^136 blinkers, 109 blocks/, {}, { timeout: 30_000 }),
  ).toBeVisible();
});

test("Description lists the objects in the text alternative, unless there is an aria-label", () => {
  const { rerender } = render(
    <LifeBoard pattern={SCENE} renderer="svg">
      <Description />
    </LifeBoard>,
  );
  expect(screen.getByRole("img")).toHaveAccessibleName(
    "Game of Life: 1 block, 1 glider, 1 beehive",
  );
  rerender(
    <LifeBoard pattern={SCENE} renderer="svg" aria-label="Mine">
      <Description />
    </LifeBoard>,
  );
  expect(screen.getByRole("img")).toHaveAccessibleName("Mine");
});

test("the picker accepts library patterns, and can search them by period", () => {
  function Game({ patterns }) {
    const life = useLife({ pattern: pulsar });
    return (
      <>
        <PatternPicker life={life} patterns={patterns} />
        <output>{life.population}</output>
      </>
    );
  }
  const { rerender } = render(<Game patterns={[pulsar, snark]} />);
  expect(screen.getByRole("radio", { name: "Pulsar" })).toBeChecked();
  fireEvent.click(screen.getByRole("radio", { name: "Snark" }));
  expect(screen.getByRole("status")).toHaveTextContent(snark.population);

  rerender(<Game patterns={library.filter(({ kind }) => kind === "gun")} />);
  fireEvent.change(screen.getByRole("searchbox"), { target: { value: "period 30" } });
  expect(screen.getAllByRole("radio").map((radio) => radio.textContent)).toEqual([
    "Gosper glider gun",
  ]);
});

test("useCensus keeps its result during the pause, and then examines the newest world", () => {
  vi.useFakeTimers();
  const [block, blinker, beehive] = ["block", "blinker", "beehive"].map((pattern) =>
    createWorld({ pattern }),
  );
  const { result, rerender } = renderHook((world) => useCensus(world, 500), {
    initialProps: block,
  });
  const names = () => result.current.entries.map(({ name }) => name);
  rerender(blinker);
  advance(499);
  rerender(beehive);
  expect(names()).toEqual(["block"]);
  advance(1);
  expect(names()).toEqual(["beehive"]);
});
