import { expect, it } from "vitest";
import { createWorld, identify, patternFromCells } from "react-lifeboard/core";
import { referenceStep } from "../../support/reference.js";
import { EXHAUSTIVE } from "../../support/tags.js";
import {
  everyPose,
  expectCells,
  moved,
  onBothKernels,
  SHIPS,
  testEachShip,
  worldOf,
} from "./support.js";
import { cellsOf } from "../../support/cells.js";

/**
 * Runs a lone ship until the board repeats, which proves that it bounces forever. In every
 * generation, it must have the same population as on the plane. Returns the walls that it touched.
 */
function flyForever(cells, period, options) {
  const pattern = patternFromCells(cells);
  const free = createWorld({ pattern, rule: options.rule });
  const populations = Array.from({ length: period }, (_, phase) => free.step(phase).population);
  const [seen, walls] = [new Set(), new Set()];
  let world = createWorld({ pattern, edges: "bounce", ...options });
  for (; !seen.has(world.fingerprint()); world = world.step()) {
    seen.add(world.fingerprint());
    if (world.population !== populations[world.generation % period]) {
      expect.fail(
        `Broken at generation ${world.generation} of ${JSON.stringify(options)}:\n${free}\n\n${world}`,
      );
    }
    const { x, y, width, height } = world.bounds;
    if (x === 0) walls.add("left");
    if (y === 0) walls.add("top");
    if (x + width === world.width) walls.add("right");
    if (y + height === world.height) walls.add("bottom");
  }
  return walls;
}

onBothKernels("bounce", () => {
  testEachShip("keeps a %s flying in every direction and phase", (name, ship) => {
    const minSide = ship.period > 4 ? 17 : 12;
    everyPose(ship).forEach((cells, pose) => {
      // On a square board a glider flies into the corners.
      const size = { width: minSide + (pose % 5), height: minSide + (pose % 3) };
      expect(flyForever(cells, ship.period, size).size).toBe(name === "glider" ? 4 : 2);
    });
  });

  it("turns a glider around in a corner from every approach", EXHAUSTIVE, () => {
    for (const cells of everyPose(SHIPS.glider)) {
      for (const [width, height] of [
        [7, 7],
        [7, 8],
        [9, 7],
        [33, 33],
      ]) {
        expect(flyForever(cells, 4, { width, height }).size).toBe(4);
      }
    }
  });

  it("mirrors a ship in the same phase", () => {
    const before = createWorld({
      pattern: SHIPS.lightweight.pattern,
      edges: "bounce",
      width: 21,
      height: 11,
    });
    expect(identify(before)).toMatchObject({ dx: -2, dy: 0 });
    expect(identify(before.step(32))).toMatchObject({ kind: "spaceship", dx: 2, dy: 0, since: 0 });
    expect(before.step(32).population).toBe(9);
  });

  it("bounces several ships just as it bounces each one alone", () => {
    const board = { edges: "bounce", width: 45, height: 60 };
    const ships = ["lightweight", "lightweight", "middleweight", "heavyweight"].map(
      (name, lane) => {
        const { pattern } = SHIPS[name];
        return moved(cellsOf(createWorld({ pattern, width: 10, height: 10 })), 15, 2 + 14 * lane);
      },
    );
    const apart = ships.flatMap((ship) => cellsOf(worldOf(ship, board).step(500)));
    expectCells(worldOf(ships.flat(), board).step(500), apart);
    expect(apart.length).toBe(9 + 9 + 11 + 13);
  });

  it("bounces a ship of another rule", () => {
    const cells = cellsOf(createWorld({ pattern: "o2bo$b2o!" }));
    expect(flyForever(cells, 1, { rule: "Seeds", width: 12, height: 15 }).size).toBe(2);
  });

  it("bounces a ship on hexagons, whose axes are slanted", () => {
    const cells = cellsOf(createWorld({ pattern: "bobo$o$3bo$obo2bo$4bo$3bo!" }));
    for (const [width, height] of [
      [20, 20],
      [40, 30],
      [21, 33],
    ]) {
      expect(flyForever(cells, 10, { rule: "B245/S3H", width, height }).size).toBeGreaterThan(1);
    }
  });

  it.each([
    ["a block", "2o$2o!", 0, 0],
    ["a blinker", "3o!", 4, 0],
    ["an R-pentomino", "b2o$2o$bo!", 0, 5],
    ["a glider that touches a block", "bo$o3b2o$3ob2o!", 0, 5],
  ])("acts as a dead wall for %s", (_, text, x, y) => {
    const board = { width: 24, height: 24 };
    const cells = moved(
      cellsOf(createWorld({ pattern: `#CXRLE Pos=0,0\nx = 0, y = 0\n${text}` })),
      x,
      y,
    );
    const expected = referenceStep(cells, { ...board, edges: "dead" }, 12);
    expectCells(worldOf(cells, { ...board, edges: "bounce" }).step(12), expected);
  });

  it("acts as a dead wall under a rule with B0", () => {
    const options = { pattern: "glider", rule: "B03/S23", width: 9, height: 9 };
    const [bounce, dead] = ["bounce", "dead"].map((edges) =>
      createWorld({ ...options, edges }).step(9),
    );
    expectCells(bounce, cellsOf(dead));
  });
});
