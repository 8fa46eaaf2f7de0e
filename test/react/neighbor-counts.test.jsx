import { render, screen } from "@testing-library/react";
import { LifeBoard, NeighborCounts } from "react-lifeboard";
import { createWorld, soup } from "react-lifeboard/core";
import { expect, test } from "vitest";

function mount(board, props) {
  render(
    <LifeBoard pattern="blinker" width={7} height={7} autoPlay={false} {...board}>
      <NeighborCounts {...props} />
    </LifeBoard>,
  );
}

const numbers = (selector = "text") => [...document.querySelectorAll(`[data-overlay] ${selector}`)];
const textOf = (elements) => elements.map(({ textContent }) => textContent).join("");

test("numbers on cells that are about to be born have no outline, which would hide their color", () => {
  mount({ colorBy: "fate" });
  expect(textOf(numbers("[font-weight] text"))).toBe("31213");
  expect(textOf(numbers("[paint-order] text"))).toBe("1221111221");
});

test("when cells are drawn small, every number has an outline and is in a corner", () => {
  mount({ cellGap: 0.7 });
  expect(textOf(numbers("[paint-order] text"))).toBe("123211121112321");
  // There are 32 units to a cell, and the cell itself covers 0.35 to 0.65 of them.
  for (const number of numbers()) expect((number.getAttribute("x") % 32) / 32).toBeLessThan(0.25);
});

test("a filter that is not a function shows an error, and the board is still drawn", () => {
  mount({}, { filter: true });
  expect(screen.getByRole("alert")).toHaveTextContent("must be a function, not true");
  expect(screen.getByRole("img")).toBeInTheDocument();
});

test("at range 30, the counts include neighbors across the wrapped edges", () => {
  const pattern = soup({ width: 64, height: 64, seed: 1 });
  const rule = "R30,C0,M0,S1..2,B1..2,NM";
  const board = { pattern, rule, width: 64, height: 64, cellSize: 12 };
  mount(board, { filter: ([x, y]) => x === y && x % 9 === 0 });
  const cells = [...createWorld(board).cells()];
  const isNear = (a, b) => Math.min(Math.abs(a - b), 64 - Math.abs(a - b)) <= 30;
  const expected = [0, 9, 18, 27, 36, 45, 54, 63].map(
    (at) =>
      cells.filter(([x, y]) => isNear(x, at) && isNear(y, at) && (x !== at || y !== at)).length,
  );
  expect(
    numbers()
      .map(({ textContent }) => +textContent)
      .sort(),
  ).toEqual(expected.sort());
});
