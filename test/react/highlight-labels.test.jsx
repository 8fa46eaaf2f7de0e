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

/** Returns the center of each label. A label is 74 by 22 pixels, or 9.25 by 2.75 cells here. */
const middles = () =>
  screen.getAllByRole("note").map((text) =>
    text.parentNode
      .getAttribute("transform")
      .match(/[\d.]+/g)
      .slice(0, 2)
      .map(Number),
  );

test("labels that would overlap move apart, and return when there is room", () => {
  const { rerender } = render(board([16, 19, 22]));
  const [first, second, third] = middles();
  const above = first[1];
  expect(above).toBeLessThan(11);
  expect(second[1]).toBeGreaterThan(13);
  expect(third[1]).toBe(above);
  expect(third[0] - first[0]).toBeGreaterThan(9.25);
  rerender(board([5, 19, 33]));
  expect(middles()).toEqual([6, 20, 34].map((x) => [x, above]));
});
