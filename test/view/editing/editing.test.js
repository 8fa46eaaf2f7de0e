import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createWorld, identify, patternFromCells, soup } from "react-lifeboard/core";
import {
  cellAt,
  lineBetween,
  positionAt,
  stepFrom,
} from "../../../src/view/interaction/positions.js";
import { mirrored, placeStamp, stampOf, turned } from "../../../src/view/editing/stamp.js";
import { fromPage, movePane, toWorld } from "../../../src/view/interaction/viewport.js";
import { pictureOf, geometryOf } from "../../../src/view/geometry.js";
import { inReadingOrder } from "../../support/reference.js";

const HEXAGONAL = "B2/S34H";
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 6 });
const between = (min, max) => fc.integer({ min, max });
const positions = fc.tuple(between(-60, 60), between(-60, 60));

function sceneOf(options) {
  const world = createWorld({ width: 12, height: 8, ...options });
  const geometry = geometryOf(world.setup.board, world.setup.rule.neighborhood);
  return {
    world,
    geometry,
    panes: [{ frame: pictureOf(geometry), view: geometry.home }],
  };
}
const squares = sceneOf({ edges: "infinite" }).geometry;
const hexagons = sceneOf({ edges: "infinite", rule: HEXAGONAL }).geometry;

describe("grid positions", () => {
  test("a point belongs to the hexagon whose center is nearest", () => {
    check(between(-500, 500), between(-500, 500), (across, down) => {
      const [x, y] = [across / 97, down / 97];
      const distance = ([column, row]) =>
        Math.hypot(column - row / 2 + 0.25 - x, ((row + 0.5) * Math.sqrt(3)) / 2 - y);
      const all = Array.from({ length: 625 }, (_, at) => [
        (at % 25) - 12,
        Math.floor(at / 25) - 12,
      ]);
      expect(distance(positionAt(hexagons, [x, y]))).toBeCloseTo(Math.min(...all.map(distance)), 9);
    });
  });

  test("the rectangle of a hexagonal torus shows every cell once", () => {
    const { geometry } = sceneOf({ rule: HEXAGONAL });
    const shown = [];
    for (let y = -3; y < 12; y++)
      for (let x = -20; x < 30; x++) shown.push(cellAt(geometry, [x, y]));
    expect(inReadingOrder(shown.filter(Boolean))).toEqual(
      Array.from({ length: 96 }, (_, at) => [at % 12, Math.floor(at / 12)]),
    );
  });

  test.each([
    ["squares", squares, ["1,-1", "-1,1"]],
    ["hexagons", hexagons, []],
  ])("a line on %s moves between adjacent cells and ends at its target", (_, geometry, more) => {
    const steps = ["1,0", "-1,0", "0,1", "0,-1", "1,1", "-1,-1", ...more];
    check(positions, positions, (from, to) => {
      const line = [from, ...lineBetween(geometry, from, to)];
      const taken = line.slice(1).map(([x, y], at) => `${x - line[at][0]},${y - line[at][1]}`);
      expect(taken.filter((step) => !steps.includes(step))).toEqual([]);
      expect(String(line.at(-1))).toBe(String(to));
    });
  });

  test("moving down through hexagons stays on a vertical line", () => {
    let position = [3, -5];
    for (let step = 0; step < 10; step++) position = stepFrom(hexagons, position, [0, 1]);
    expect(position).toEqual([8, 5]);
  });
});

describe("stamps", () => {
  function trajectoryOf({ cells }, rule) {
    const { kind, dx, dy } = identify(createWorld({ pattern: patternFromCells(cells), rule }));
    expect(kind).toBe("spaceship");
    return [dx, dy];
  }

  test("a glider rotates clockwise by 90 degrees, and mirrors horizontally", () => {
    const glider = stampOf("bo$2bo$3o!");
    expect(trajectoryOf(glider)).toEqual([1, 1]);
    expect(trajectoryOf(turned(glider, squares))).toEqual([-1, 1]);
    expect(trajectoryOf(turned(turned(glider, squares), squares))).toEqual([-1, -1]);
    expect(trajectoryOf(mirrored(glider, squares))).toEqual([-1, 1]);
  });

  test("a hexagonal ship still flies in each of six directions, mirrored or not", () => {
    const first = stampOf("hex-ship");
    const courses = new Set();
    let ship = first;
    for (let turn = 0; turn < 6; turn++) {
      const [dx, dy] = trajectoryOf((ship = turned(ship, hexagons)), "B245/S3H");
      expect(trajectoryOf(mirrored(ship, hexagons), "B245/S3H")).toEqual([dy - dx, dy]);
      courses.add(`${dx},${dy}`);
    }
    expect(courses.size).toBe(6);
    expect(ship).toEqual(first);
  });

  test.each(["T12,8", "T12+3,8", "T12,8-2", "K12*,8", "K12,8*+1"])(
    "a toad that wraps around the edges of %s stays intact",
    (grid) => {
      const empty = createWorld({ rule: `B3/S23:${grid}` });
      for (let at = 0; at < 96; at++) {
        const cells = placeStamp(
          stampOf("toad"),
          [at % 12, Math.floor(at / 12)],
          empty.setup.board,
        );
        const world = empty.set(cells, 1);
        expect(world.population).toBe(6);
        expect(String(world.step(2))).toBe(String(world));
      }
    },
  );

  test("a stamp that cannot be placed throws an error that gives the reason", () => {
    const boardOf = (edges) => sceneOf({ edges }).geometry.board;
    expect(() => placeStamp(stampOf("glider"), [0, 4], boardOf("dead"))).toThrow(/cross the edge/);
    expect(() => placeStamp(stampOf("pulsar"), [6, 4], boardOf("torus"))).toThrow(
      /13 by 13.*12 by 8/,
    );
    expect(() => stampOf("x = 3, y = 3\n!")).toThrow(/no live cells/);
    expect(() => stampOf(soup({ width: 600, height: 600 }))).toThrow(/100,000/);
  });
});

describe("the viewport", () => {
  test("a picture in a box of another shape is centered in it", () => {
    expect(
      fromPage({ geometry: squares }, { x: 100, y: 50, width: 320, height: 80 }, [200, 130]),
    ).toEqual([0, 8]);
  });

  test("the point under the pointer stays under it during a move, in any pane", () => {
    const panes = [
      { frame: { x: 0, y: 0, width: 6, height: 8 }, view: { x: -90, y: 5, width: 12, height: 16 } },
      { frame: { x: 6, y: 0, width: 6, height: 8 }, view: { x: 700, y: 0, width: 6, height: 8 } },
    ];
    const scene = { ...sceneOf({ edges: "infinite" }), panes };
    for (const [from, [x, y]] of [
      [
        [1, 2],
        [-88, 9],
      ],
      [
        [8, 3],
        [702, 3],
      ],
    ]) {
      const pane = movePane(scene, { from, to: [5, 5], scale: 1.25 });
      expect(toWorld(pane, [5, 5])).toEqual([expect.closeTo(x), expect.closeTo(y)]);
    }
  });

  test("a bounded board limits how far the view can pan and zoom out", () => {
    const { view } = movePane(sceneOf(), { from: [6, 4], to: [900, 4], scale: 0.001 });
    expect(view).toEqual({ x: -12, y: -4, width: 24, height: 16 });
  });
});
