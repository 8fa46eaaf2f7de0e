// RLE with states, and MCell.
import { createWorld, formatPattern, parsePattern } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { expectRefusal } from "../worlds/support.js";

const rowsOf = (pattern) => createWorld({ pattern, edges: "infinite" }).rows();
const mcell = (...lines) => ["#MCell 4.20", ...lines].join("\r\n");

test("RLE has a letter for each state, and a prefix from 25 on", () => {
  const text = "x = 8, y = 2, rule = /2/256\nA.X2pAqByO$7.B!\n";
  expect(rowsOf(text)).toEqual([
    [1, 0, 24, 25, 25, 50, 255, 0],
    [0, 0, 0, 0, 0, 0, 0, 2],
  ]);
  expect(formatPattern(parsePattern(text), "rle")).toBe(text);
});

test("reads the rule, board, comments and cells from MCell", () => {
  const settings = ["#GAME Generations", "#RULE 345/2/60", "#BOARD 30x20", "#SPEED 0"];
  const cells = ["#D A note", "#L 2A..B$a", "#L AbB"];
  expect(parsePattern(mcell(...settings, "#WRAP 1", ...cells))).toMatchObject({
    rule: "345/2/60:T30,20",
    comments: ["A note"],
  });
  expect(parsePattern(mcell(...settings, "#WRAP 0", ...cells)).rule).toBe("345/2/60:P30,20");
  expect(rowsOf(mcell(...settings, ...cells))).toEqual([
    [1, 1, 0, 0, 2],
    [25, 50, 0, 0, 0],
  ]);
});

test.each([
  [
    "x = 2, y = 1, rule = /2/3\nAC!",
    "invalid-pattern",
    /Line 2, column 2: "C" is state 3.* 0 to 2/,
  ],
  ["x = 2, y = 1, rule = /2/3\nAp!", "invalid-pattern", /column 2: "p" does not belong/],
  ["x = 2, y = 3, rule = /2/3\nAB$", "invalid-pattern", /cut short/],
  [
    mcell("#GAME Cyclic CA", "#RULE R1/T3/C3/NM", "#L A"),
    "unsupported-rule",
    /Line 2.*"Cyclic CA"/,
  ],
  [mcell("#RULE /2/3", "#BOARD large", "#L A"), "invalid-pattern", /Line 3.*200x100/],
  [mcell("#RULE /2/3", "#L AZ"), "invalid-pattern", /Line 3, column 5/],
  [mcell("#RULE /2/3"), "invalid-pattern", /No "#L" lines/],
])("rejects %j", (text, code, message) => expectRefusal(() => parsePattern(text), code, message));

test.each(["plaintext", "life106", "apgcode"])(
  "writing dying cells as %s throws instead of dropping them",
  (format) => {
    const world = createWorld({ pattern: "x = 2, y = 2, rule = /2/3\nBA$BA!" });
    expect(() => formatPattern(world, format)).toThrow(/Use the "rle" format/);
  },
);

test("RLE with an MCell heading as a comment is read as RLE", () => {
  expect(rowsOf(mcell("x = 2, y = 1", "2o!"))).toEqual([[1, 1]]);
});
