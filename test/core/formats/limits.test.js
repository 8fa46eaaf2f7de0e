import fc from "fast-check";
import { formatPattern, parsePattern, patternFromCells, readPattern } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { outcomeOf } from "./helpers.js";

test.each([
  ["lines", () => "O\n".repeat(8_000_001), /8 million lines/],
  ["comments", () => `${"#C a\n".repeat(100_001)}o!`, /100,000/],
  ["rows of digits", () => "1\n".repeat(100_001), /100,000 rows/],
  ["an apgcode", () => `xp2_${"0".repeat(1_000_000)}`, /1 MB/],
  ["a rule", () => `x = 1, y = 1, rule = B${"3".repeat(1000)}\no!`, /1,000 characters/],
  ["a place", () => "#CXRLE Pos=9007199254740990,0\n3o!", /A cell's x/],
])("the reader enforces a limit on %s", (_, text, message) => {
  expect(outcomeOf(() => parsePattern(text())).message).toMatch(message);
});

test.each([
  ["plaintext", () => parsePattern("x = 1, y = 30000000\no29999999$o!")],
  ["life106", () => parsePattern("16000000o!")],
  ["rle", () => patternFromCells([], { comments: new Array(100_001).fill("a") })],
])("%s output that would be too large to read back is rejected", (format, pattern) => {
  expect(outcomeOf(() => formatPattern(pattern(), format)).code).toBe("too-large");
});

test("the reader enforces a limit on macrocell nodes", async () => {
  const file = new Blob([`[M2]\n${"*$\n".repeat(2_000_000)}`]);
  await expect(readPattern(file)).rejects.toThrow(/2 million nodes/);
});

test("a tall pattern within the limit is written in full", () => {
  const text = formatPattern(parsePattern("x = 2, y = 3000001\no2999999$bo!"), "plaintext");
  expect(text === `O.\n${"..\n".repeat(2_999_998)}.O\n..\n`).toBe(true);
});

test("cells next to 2^53 are written exactly", () => {
  expect(formatPattern(parsePattern("#CXRLE Pos=9007199254740990,0\n2o!"), "life106")).toBe(
    "#Life 1.06\n9007199254740990 0\n9007199254740991 0\n",
  );
});

test("unordered, distant and duplicate cells are written once each, in reading order", () => {
  const place = fc.oneof(
    { weight: 9, arbitrary: fc.integer({ min: -3, max: 3 }) },
    { weight: 1, arbitrary: fc.constantFrom(-(2 ** 40), 5000, 2 ** 33) },
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(place, place), { maxLength: 30 }), (cells) => {
      const lines = (list) => ["#Life 1.06", ...list.map((cell) => cell.join(" "))];
      const sorted = [...cells].sort((a, b) => a[1] - b[1] || a[0] - b[0]);
      const written = formatPattern(parsePattern(lines(cells).join("\n")), "life106");
      expect(written.trim().split("\n")).toEqual([...new Set(lines(sorted))]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
