import { createWorld, parsePattern } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { outcomeOf } from "./helpers.js";

// This board has dead cells along its border and no symmetry, so a lost row or an inversion is
// noticed.
const BOARD = "....\n.O..\n..O.\nOOO.";
const inSigns = (dead, alive, separator = "") =>
  BOARD.split("\n").map((row) =>
    [...row].map((cell) => (cell === "O" ? alive : dead)).join(separator),
  );
const lines = (...signs) => inSigns(...signs).join("\n");
const listed = (open, close, between, [dead, alive, separator] = [0, 1, ", "]) =>
  inSigns(dead, alive, separator)
    .map((row) => open + row + close)
    .join(between);

function expectBoard(text) {
  const pattern = parsePattern(text);
  expect([pattern.width, pattern.height]).toEqual([4, 4]);
  expect(String(createWorld({ pattern, width: 4, height: 4 }))).toBe(BOARD);
}

test.each(["", ",", ", ", ";", "\t", " ", "  ", "|", " | "])(
  "reads digits separated by %j",
  (separator) => {
    expectBoard(lines(0, 1, separator));
    expectBoard(`${lines('"0"', '"1"', separator)}\r\n`);
    expectBoard(`Generation 100\n\n4 4\n${lines(0, 1, separator)}`);
  },
);

test.each([
  ".X",
  ".x",
  "-*",
  "_#",
  ".@",
  "-+",
  "0X",
  "·•",
  "□■",
  "░█",
  "○●",
  ".○",
  "⬜⬛",
  "⬛🟩",
  "⚪🔴",
])("reads a picture drawn with %s", (pair) => {
  expectBoard(lines(...pair));
  expectBoard(lines(...pair, " "));
  expectBoard(`My glider:\n${lines(...pair)}`);
  expectBoard(`!Name: Glider\n${lines(...pair)}`);
});

test.each([
  lines("FALSE", "TRUE", ","),
  lines("0.0", "1.0", " "),
  lines("0.000e+00", "1.000e+00", " "),
  lines("-0.000000000000000000e+00", "1.000000000000000000e+00", ","),
  lines("   0.0000000e+000", "   1.0000000e+000"),
  lines("0e+00", "1E+00", " "),
  `# My header\n${lines(0, 1, " ")}\n# My footer\n`,
  lines("◻\ufe0f", "◼\ufe0f"),
  lines(".", "O", " "),
  listed("| ", " |", "\n", [0, 1, " | "]),
  `a,b,c,d\n${lines(0, 1, ",")}\n,,,\n`,
  `Box\n${lines(".", "O")}`,
  `# A glider (small)\n${lines(".", "#")}`,
  `[${listed("[", "]", ",")}]`,
  JSON.stringify(
    { name: "g", tags: ["ship"], cells: JSON.parse(`[${listed("[", "]", ",")}]`) },
    null,
    2,
  ),
  `const board: number[][] = [\n${listed("  [", "], // row [1]", "\n")}\n];`,
  `x = np.array([${listed("[", "]", ",\n", ["False", "True", ", "])}], dtype=bool)  # it's [[1]]`,
  `[${listed("[", "]", "\n ", ["0.", "1.", " "])}]`,
  `board = (${listed("(", ")", ", ")})`,
  `int board[4][4] = { /* top */ ${listed("{", "}", ",\n")} };`,
  `boolean[][] b = new boolean[][]{${listed("{", "}", ",", [false, true, ","])}};`,
  `[${listed("new Uint8Array([", "])", ", ")}]`,
  `vec![${listed("vec![", "]", ", ")}]`,
  listed("[", "]", "\n"),
  `const rows = [${listed('"', '"', ",\n", [".", "#", ""])}];`,
  `[${listed("'", "'", ", ", [" ", "X", ""])}]`,
  `[${listed("[", "]", ", ", ["'.'", "'#'", ", "])}]`,
])("reads %j", expectBoard);

test.each([
  ["1,1,1", 3, 1],
  ["11\n11", 2, 2],
  ["10\n01", 2, 2],
  ["0,1\n0,0,1\n1", 3, 3],
  [`10 10\n${"0 1 0 0 0 0 0 0 0 0\n".repeat(10)}`, 10, 10],
])("reads %j as %i by %i cells", (text, width, height) => {
  expect(parsePattern(text)).toMatchObject({ width, height });
});

test("a title is kept, and may state the rule", () => {
  expect(parsePattern("My ship\nRule: HighLife\n.X\nXX")).toMatchObject({
    comments: ["My ship"],
    rule: "B36/S23",
  });
});

test.each(
  [
    ["XO\nOX", /^Line 1, column 2: Either of "X" and "O"/],
    ["-.\n.-", /Either of/],
    ["~%~\n~~%", /^Line 1, column 1: "~".*two characters/],
    [".A.\n..*\n***", /^Line 1, column 2: "A"/],
    ["0,1,0\n0,2,1", /^Line 2, column 3: "2"/],
    ["NaN,1,0\n0,0,1\n1,1,1", /^Line 1, column 1: "N"/],
    ["1 0\n2 1\n0 2", /patternFromCells/],
    ["5 5\n.*.\n***", /^Line 1, column 1: "5"/],
    [",1,\n,,1\n1,1,1", /^Line 2, column 1: This gap/],
    ["0,1,0\n0,,1", /^Line 2, column 2: This gap/],
    ["\t1\t0\n0\t0\t1", /Uneven indentation/],
    [" X\nXX", /Uneven indentation/],
    ["X X\nX X", /This gap/],
    ["010 001\n111", /This gap/],
    ["010\n\n111", /^Line 2, column 1: An empty row/],
    ["Glider: .X.\n..X\nXXX", /run together/],
    ["010\n111\nthanks", /^Line 3, column 1: "t"/],
    ["Not found\n---", /Expected RLE/],
    ["101", /Expected RLE/],
    ["[[1, 0], [2, 1], [0, 2]]", /row 2, column 1.*patternFromCells/],
    ["[[0, 1, 0], [0, alive, 0]]", /row 2, column 2.*"alive"/],
    ["[[0, 1, 0], [0, 0, 1]", /cut short/],
    ["[[0, 1], ..., [1, 1]]", /only rows/],
    ["int a[] = {0, 1, 0,\n0, 0, 1};", /only rows/],
    ["a = [[1]]\nb = [[0]]", /^Line 2, column 5: .*second array/],
    [`[[${"0,".repeat(2 ** 21)}]]`, /4 MB/],
  ].map(([text, message]) => [text.slice(0, 40), text, message]),
)("rejects %j", (_, text, message) => {
  expect(outcomeOf(() => parsePattern(text)).message).toMatch(message);
});

test("NumPy's 24 characters for a cell count as one toward the limit of 4 MB", () => {
  const row = "0.000000000000000000e+00 1.000000000000000000e+00 ".repeat(210).trim();
  expect(parsePattern(`${row}\n`.repeat(420))).toMatchObject({ width: 420, population: 210 * 420 });
});

test("the error quotes the whole of a number that is neither 0 nor 1", () => {
  expect(() => parsePattern("5.0e-01 2.5e-01\n0.0e+00 1.0e+00")).toThrow(
    'Line 1, column 1: "5.0e-01" does not belong',
  );
});
