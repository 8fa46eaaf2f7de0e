// A browser's translator replaces text nodes with elements of its own, behind React's back.
import { act, fireEvent, render, screen } from "@testing-library/react";
import { GenerationCounter, LifeBoard, LifeControls, LifeEditor } from "react-lifeboard";
import { PatternPicker, useLife } from "react-lifeboard";
import { expect, test } from "vitest";

function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    if (!node.parentElement.closest("font, svg"))
      node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
  }
}

function WithLife({ draw }) {
  return draw(useLife({ pattern: "glider" }));
}

test("the editor's status changes back and forth", () => {
  render(<WithLife draw={(life) => <LifeEditor life={life} />} />);
  const surface = screen.getByRole("application");
  for (const key of ["ArrowRight", "r", "ArrowLeft"]) {
    translate();
    fireEvent.keyDown(surface, { key });
  }
  expect(screen.getByRole("status")).toHaveTextContent("Column");
});

test("a counter keeps counting, and takes new labels", () => {
  const { container, rerender } = render(<GenerationCounter generation={1} population={5} />);
  for (const [props, text] of [
    [{ generation: 2, population: 6 }, "Generation 2 Population 6"],
    [{ generation: 3 }, "Generation 3"],
    [{ generation: 4, labels: { generation: "Step" } }, "Step 4"],
  ]) {
    translate();
    rerender(<GenerationCounter {...props} />);
    expect(container.textContent).toBe(text);
  }
});

test("an error message changes, and gets a close button", () => {
  let fail;
  const draw = (look) => (life) => {
    fail = () => life.step(-1);
    return <LifeBoard life={life} {...look} />;
  };
  const { rerender } = render(<WithLife draw={draw({ cellGap: 2 })} />);
  translate();
  act(fail);
  rerender(<WithLife draw={draw()} />);
  expect(screen.getByRole("alert")).toHaveTextContent("number of generations");
  expect(screen.getByRole("button", { name: "Close this message" })).toBeVisible();
});

test("the picker and the speed slider take new texts", () => {
  const page = (pattern, speed) => (
    <WithLife
      draw={(life) => (
        <>
          <PatternPicker patterns={[{ name: "Mine", pattern }]} />
          <LifeControls life={life} controls={["speed"]} labels={{ speed }} />
        </>
      )}
    />
  );
  const { rerender } = render(page("3o!", "Speed"));
  translate();
  rerender(page("pulsr", "Tempo"));
  expect(screen.getByRole("radio")).toContainElement(screen.getByRole("alert"));
  expect(screen.getByText("Tempo")).toBeVisible();
});
