import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readPattern } from "../../../src/core/io/read-pattern.js";
import { createWorld } from "../../../src/core/index.js";
import { inReadingOrder, shapeOf } from "../../support/reference.js";
import { cellsOf } from "../../support/cells.js";

const read = (...lines) => readPattern(new Blob([["[M2]", ...lines].join("\n")]));
const GLIDER = ".*$..*$***$";

/** Returns node lines from level 4 up. Each node consists of four copies of the previous one. */
const tilingTo = (level) =>
  Array.from({ length: level - 3 }, (_, at) => `${at + 4}${` ${at + 1}`.repeat(4)}`);

/**
 * Appends the macrocell lines for the cells in a square, without sharing nodes. Returns the
 * square's number.
 */
function write(lines, cells, level, left, top) {
  const side = 2 ** level;
  const own = cells.filter(([x, y]) => x >= left && x < left + side && y >= top && y < top + side);
  if (!own.length) return 0;
  if (level === 3) {
    const rows = Array.from({ length: 8 }, () => [..."........$"]);
    for (const [x, y] of own) rows[y - top][x - left] = "*";
    return lines.push(rows.flat().join(""));
  }
  const parts = [top, top + side / 2].flatMap((y) =>
    [left, left + side / 2].map((x) => write(lines, own, level - 1, x, y)),
  );
  return lines.push([level, ...parts].join(" "));
}

test("puts each cell where Golly does, whatever the root's level", () => {
  const files = fc
    .oneof(fc.integer({ min: 3, max: 7 }), fc.integer({ min: 8, max: 52 }))
    .chain((level) => {
      const place = fc.integer({ min: -(2 ** (level - 1)), max: 2 ** (level - 1) - 1 });
      const cells = fc.uniqueArray(fc.tuple(place, place), { minLength: 1, selector: String });
      return fc.tuple(fc.constant(level), cells);
    });
  const property = fc.asyncProperty(files, async ([level, cells]) => {
    const lines = [];
    write(lines, cells, level, -(2 ** (level - 1)), -(2 ** (level - 1)));
    const expected = inReadingOrder(cells.map(([x, y]) => [x, y + 1]));
    expect(cellsOf(createWorld({ pattern: await read(...lines) }))).toEqual(expected);
  });
  return fc.assert(property, { seed: 7, numRuns: 60 });
});

test("reads the notes, from a gzipped file, into plain data", async () => {
  const text = `[M2] (x)\r\n#R b36/s23\r\n#G 12\r\n#N Glider\r\n#C It flies.\r\n${GLIDER}\r\n4 0 0 0 1\r\n`;
  const pattern = await readPattern(new Blob([gzipSync(text)]));
  expect(pattern).toMatchObject({
    name: "Glider",
    comments: ["It flies."],
    position: { x: 0, y: 1 },
  });
  expect(pattern).toMatchObject({ width: 3, height: 3, population: 5 });
  expect(JSON.parse(JSON.stringify(pattern))).toEqual(pattern);
  expect(createWorld({ pattern })).toMatchObject({ rule: "B36/S23", generation: 12 });
});

test("a macrocell pattern can be placed on a bounded board", async () => {
  const cells = cellsOf(
    createWorld({ pattern: await read(GLIDER, "4 0 0 0 1"), width: 9, height: 9 }),
  );
  expect(shapeOf(cells)).toEqual(shapeOf(cellsOf(createWorld({ pattern: "glider" }))));
});

test("keeps more than 2^53 cells as a tree", async () => {
  const pattern = await read("**$**$", ...tilingTo(40));
  const side = 2 ** 40 - 6;
  expect(pattern).toMatchObject({ population: 4 * 4 ** 37, width: side, height: side });
  const world = createWorld({ pattern }).step(1000);
  expect(world).toMatchObject({ population: 4 * 4 ** 37, bounds: { x: -(2 ** 39), width: side } });
  expect([world.get(8000, 8001), world.get(8000, 8000)]).toEqual([1, 0]);
});

test("the earlier frames of a timeline are not reported as unused nodes", async () => {
  const frames = ["#FRAMES 2 0 1^0", "**$**$", "4 0 0 0 1", "#FRAME 0 2"];
  expect((await read(...frames, GLIDER, "4 0 0 0 3", "#FRAME 1 4")).population).toBe(5);
});

test("a file without nodes is empty", async () => {
  expect(cellsOf(createWorld({ pattern: await read("#R B3/S23") }))).toEqual([]);
});

test.each([
  [[GLIDER, "4 0 0 0 2"], "invalid-pattern", /Line 3.*2 has not been defined/],
  [[GLIDER, "5 0 0 0 1"], "invalid-pattern", /Line 3.*has level 3/],
  [[GLIDER, "4 0 0"], "invalid-pattern", /Line 3.*five numbers.*cut short/],
  [[GLIDER, "4 0 0 0 1", "**$**$"], "invalid-pattern", /Line 4.*node 2 is left over.*cut short/],
  [[GLIDER, "4 0 0 0 1", "**$**$", "4 3 0 0 0"], "invalid-pattern", /Line 5.*cut short/],
  [["2 0 0 0 0"], "invalid-pattern", /Line 2.*level must be .*not 2/],
  [["*********$"], "invalid-pattern", /Line 2.*8 by 8/],
  [["$$$$$$$$*"], "invalid-pattern", /Line 2.*8 by 8/],
  [["#C", "1 0 2 0 1"], "invalid-pattern", /Line 3.*multi-state/],
  [["#R WireWorld", "1 0 2 0 1"], "unsupported-rule", /Line 2.*WireWorld/],
  [["#G 1e99", GLIDER], "too-large", /Line 2.*generation/],
  [["#G soon", GLIDER], "invalid-pattern", /Line 2.*"soon"/],
  [[GLIDER, ...tilingTo(60)], "too-large", /2\^53/],
])("rejects %j", (lines, code, message) =>
  expect(read(...lines)).rejects.toMatchObject({ code, message: expect.stringMatching(message) }),
);
