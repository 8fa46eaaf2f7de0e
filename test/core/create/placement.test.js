import { createWorld, readPattern } from "react-lifeboard/core";
import { expect, test } from "vitest";

// In Golly, this grid reaches from -5 to 4 both ways.
const blinkerAt = (place) => `#CXRLE Pos=${place}\nx = 3, y = 1, rule = B3/S23:T10,10\n3o!`;
const OUTSIDE = /position puts cells outside its 10 by 10 grid/;

test("cells may touch the edge of the file's grid", () => {
  expect(createWorld({ pattern: blinkerAt("2,4") }).bounds).toMatchObject({ x: 7, y: 9 });
  expect(createWorld({ pattern: blinkerAt("-5,-5") }).bounds).toMatchObject({ x: 0, y: 0 });
});

test.each(["3,0", "-6,0", "0,5", "0,-6", "100,100"])(
  "Pos=%s is rejected as outside the grid, but loads on the plane",
  (place) => {
    expect(() => createWorld({ pattern: blinkerAt(place) })).toThrow(OUTSIDE);
    expect(createWorld({ pattern: blinkerAt(place), edges: "infinite" }).population).toBe(3);
  },
);

test("a macrocell file with cells outside its grid is rejected", async () => {
  const pattern = await readPattern(new Blob(["[M2]\n#R B3/S23:T10,10\n....***$\n4 0 0 0 1\n"]));
  expect(() => createWorld({ pattern })).toThrow(OUTSIDE);
});

test("cells in the hidden margin move onto the board when an option removes the margin", () => {
  const pattern = "#CXRLE Pos=6,0\n#C Board: margin edges, 10 by 10, margin 5\nx = 3, y = 1\n3o!";
  expect(createWorld({ pattern, edges: "torus" }).population).toBe(3);
});
