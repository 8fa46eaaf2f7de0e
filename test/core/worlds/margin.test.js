import { expect, it } from "vitest";
import { createWorld, patternFromCells } from "react-lifeboard/core";
import {
  everyPose,
  expectCells,
  expectRefusal,
  GOSPER_GUN,
  onBothKernels,
  SHIPS,
  testEachShip,
} from "./support.js";
import { cellsOf } from "../../support/cells.js";

const storedCells = (world) => [...world.cells(world.storedExtent)];

/**
 * Steps a board and the plane together, checks that they show the same cells, and returns the
 * board.
 */
function runBesidePlane(options, generations, stride) {
  const { width, height } = options;
  let [world, plane] = ["margin", "infinite"].map((edges) => createWorld({ ...options, edges }));
  while (world.generation < generations) {
    [world, plane] = [world.step(stride), plane.step(stride)];
    expectCells(
      world,
      cellsOf(plane).filter(([x, y]) => x >= 0 && y >= 0 && x < width && y < height),
    );
  }
  return world;
}

onBothKernels("margin", () => {
  testEachShip("lets a %s leave whole, in every direction and phase", (_, ship) => {
    everyPose(ship).forEach((cells, pose) => {
      const options = {
        pattern: patternFromCells(cells),
        width: 14 + (pose % 5),
        height: 14 + (pose % 3),
      };
      expect(storedCells(runBesidePlane(options, 30 * ship.period, 3 * ship.period + 1))).toEqual(
        [],
      );
    });
  });

  it.each([
    [36, 9],
    [40, 40],
    [41, 23],
    [64, 32],
    [97, 70],
  ])("shows a Gosper gun as the plane does on %d by %d, and leaves no debris", (width, height) => {
    const world = runBesidePlane({ pattern: GOSPER_GUN, width, height }, 700, 7);
    expect(storedCells(world.step(30))).toEqual(storedCells(world));
  });

  it.each([4, 5, 32, 33])("works with a margin of %d", (margin) => {
    const world = runBesidePlane(
      { pattern: SHIPS.glider.pattern, width: 9, height: 12, margin },
      200,
      5,
    );
    expect(storedCells(world)).toEqual([]);
  });

  it("acts as a dead wall with a margin of 0", () => {
    const options = { pattern: "glider", width: 9, height: 12, margin: 0 };
    const [margin, dead] = ["margin", "dead"].map((edges) =>
      createWorld({ ...options, edges }).step(40),
    );
    expectCells(margin, cellsOf(dead));
  });

  it("hides the margin from get, set and cells", () => {
    const gone = createWorld({
      pattern: SHIPS.glider.pattern,
      edges: "margin",
      width: 5,
      height: 5,
    }).step(24);
    const hidden = storedCells(gone);
    expect(hidden).toHaveLength(5);
    expectCells(gone, []);
    expect(gone.get(...hidden[0])).toBe(0);
    expectRefusal(() => gone.set(hidden, 0), "does-not-fit", /5 by 5/);
  });
});
