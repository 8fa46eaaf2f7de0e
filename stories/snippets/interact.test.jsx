import { render, screen } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { GenerationCounter, LifeBoard, PatternPicker, useLife } from "react-lifeboard";
import { expect, test } from "vitest";

function Game() {
  const life = useLife();
  return (
    <>
      <PatternPicker life={life} patterns={["block", "glider"]} />
      <LifeBoard life={life} onCellClick={(cell) => life.set([cell], 1)} />
      <GenerationCounter life={life} showPopulation data-testid="counter" />
    </>
  );
}

test("a visitor chooses a pattern and adds a cell", async () => {
  render(<Game />);
  await userEvent.click(screen.getByRole("radio", { name: "Glider" }));

  // This is the middle of the cell in column 2, row 3.
  const coords = { clientX: 25, clientY: 35 };
  await userEvent.pointer({ target: screen.getByRole("application"), coords, keys: "[MouseLeft]" });

  expect(screen.getByTestId("counter")).toHaveTextContent("Generation 0 Population 6");
});
