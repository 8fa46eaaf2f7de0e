import { render, screen } from "@testing-library/react";
import { Highlight, LifeBoard } from "react-lifeboard";
import { expect, test } from "vitest";

const board = (columns) => (
  <LifeBoard width={40} height={24} cellSize={8} autoPlay={false}>
    {columns.map((x, index) => (
      <Highlight key={index} area={{ x, y: 11, width: 2, height: 2 }} label={`Label ${index}`} />
    ))}
  </LifeBoard>
);

/** The row of the middle of each label. A label is 22 pixels high, which is 2.75 cells here. */
const rows = () =>
  screen
    .getAllByRole("note")
    .map((text) => +/translate\(\S+ (\S+)\)/.exec(text.parentNode.getAttribute("transform"))[1]);

test("labels that would overlap move apart, and return when there is room", () => {
  const { rerender } = render(board([16, 19, 22]));
  const [first, second, third] = rows();
  expect(first).toBeLessThan(11);
  expect(second).toBeGreaterThan(13);
  expect(first - third).toBeGreaterThan(2.75);
  rerender(board([5, 19, 33]));
  expect(rows()).toEqual([first, first, first]);
});
