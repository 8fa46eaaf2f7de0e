import { describe, expect, it } from "vitest";
import { createWorld } from "react-lifeboard/core";
import { rimCells } from "../../../src/core/edges/rim.js";
import { findObjects } from "../../../src/core/objects/find-objects.js";
import { isShip, motionOf } from "../../../src/core/objects/motion.js";
import { SHIPS } from "../worlds/support.js";
import { cellsOf } from "../../support/cells.js";

describe("findObjects", () => {
  const world = createWorld({ pattern: "2obo2bo4b5o!", width: 16, height: 1 });
  const sizes = (options, seeds = world.cells()) =>
    findObjects(world, seeds, options).map((cells) => cells.length);

  it("joins cells up to a gap apart, but not across the edges of a torus", () => {
    expect([sizes(), sizes({ gap: 1 }), sizes({ gap: 4 })]).toEqual([
      [3, 1, 5],
      [2, 1, 1, 5],
      [4, 5],
    ]);
  });

  it("finds only the seeds' objects, each once", () => {
    expect(
      sizes({}, [
        [12, 0],
        [15, 0],
        [12, 0],
      ]),
    ).toEqual([5]);
  });

  it("includes only the cells that `within` accepts", () => {
    expect(sizes({ within: (x) => x < 13 }, [[11, 0]])).toEqual([2]);
  });

  it("leaves out every part of an object that is too large", () => {
    expect(sizes({ largest: 3 })).toEqual([3, 1]);
  });
});

it("rimCells finds the live cells in the outermost rows and columns", () => {
  const world = createWorld({ pattern: "2bo$o3bo$2bo2$bo!", width: 5, height: 5 });
  expect(rimCells(world).map(String).sort()).toEqual(["0,1", "1,4", "2,0", "4,1"]);
});

describe("motionOf", () => {
  const motion = (pattern, rule = "Life") =>
    motionOf(cellsOf(createWorld({ pattern })), createWorld({ rule }).setup);

  it("measures an oscillator", () => {
    const envelope = { x: 0, y: -1, width: 3, height: 3 };
    expect(motion("3o!")).toEqual({ period: 2, dx: 0, dy: 0, envelope, middle: [1.5, 0.5] });
    expect(isShip(motion("3o!"))).toBe(false);
    expect(motion("2bo4bo$2ob4ob2o$2bo4bo!").period).toBe(15);
  });

  it.each(Object.entries(SHIPS))("recognizes that a %s moves", (_, { pattern, period }) => {
    expect(isShip(motion(pattern))).toBe(true);
    expect(motion(pattern).period).toBe(period);
  });

  it("returns undefined for a pattern that dies, changes into something else or grows", () => {
    for (const pattern of ["2o!", "4o!", "b2o$2o$bo!"]) expect(motion(pattern)).toBeUndefined();
  });

  it("caches the results of each rule separately", () => {
    expect(motion("2o$2o!").period).toBe(1);
    expect(motion("2o$2o!", "B3/S")).toBeUndefined();
  });
});
