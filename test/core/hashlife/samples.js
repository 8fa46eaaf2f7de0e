import fc from "fast-check";
import { createWorld } from "../../../src/core/index.js";

export const ACORN = "bo$3bo$2o2b3o!";
/** Gosper's gun: 36 cells, and a glider of 5 more every 30 generations. */
export const GUN =
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

export const planeOf = (cells, rule) => createWorld({ edges: "infinite", rule }).set(cells, 1);

const rulesWith = (letter, counts) =>
  fc
    .tuple(fc.subarray([...counts.slice(1)]), fc.subarray([...counts]))
    .map(([birth, survival]) => `B${birth.join("")}/S${survival.join("")}${letter}`);

/** Any rule that runs on the plane. */
export const rules = fc.oneof(
  fc.constant("B3/S23"),
  rulesWith("", "012345678"),
  rulesWith("H", "0123456"),
  rulesWith("V", "01234"),
);

const place = fc.oneof(
  fc.integer({ min: -70, max: 70 }),
  fc.maxSafeInteger().map((n) => (n - (n % 4)) / 4),
);

/** A patch of cells, near the origin or very far from it. */
export const scatters = fc
  .tuple(place, place, fc.array(fc.tuple(fc.nat(11), fc.nat(11)), { maxLength: 70, size: "max" }))
  .map(([left, top, cells]) => cells.map(([x, y]) => [left + x, top + y]))
  .map((cells) => [...new Map(cells.map((cell) => [String(cell), cell])).values()]);
