// A file that has been cut off is rejected, or opens with a warning.
import { createWorld, formatPattern, LifeError, parsePattern } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { outcomeOf } from "./helpers.js";

test.each([
  ["x = 39, y = 1\n8ob5o3b3o", 16, /do not end with "!"/],
  ["bo$2bo$2o", 4, /do not end with "!"/],
  ["x = 3, y = 1, rule = /2/3\nAB", 2, /do not end with "!"/],
  ["x = 3, y = 1, rule = LifeHistory\n.A", 1, /do not end with "!"/],
  ["#MCell 4.20\n#L 3A$2", 3, /end with a count/],
  ["!Name: Glider\n.O.\n..O\nOO", 4, /last row has 2 of the 3 cells/],
  ["!Name: Loaf\n.OO\nO..O\n.O.O\n..", 6, /Only the last row ends in "."/],
  ["0,1,0\n0,0,1\n1,", 3, /last row has 1 of the 3 cells/],
])("%j opens with %i cells and a warning", (text, population, warning) => {
  expect(parsePattern(text)).toMatchObject({
    population,
    warnings: [expect.stringMatching(warning)],
  });
});

test.each([
  "x = 3, y = 3\nbo$2bo$3o!",
  "bo$2bo$3o!",
  "#MCell 4.20\n#L 3A$2A",
  ".O.\n..O\nOOO",
  "OOO\n..O\n.O",
  ".O\nO..\nOOO\nO",
  ".OO\nO..O\n.O.O\n..O",
  ".OO\nO..O\n.O.O\n..O.\n",
  "0,1,0\n0,0,1\n1,1,1",
])("%j has no warnings", (text) => expect(parsePattern(text)).not.toHaveProperty("warnings"));

test("RLE that is cut off after its first row always gives an error or a warning", () => {
  const whole = formatPattern(createWorld({ pattern: "gosper-glider-gun" }), "rle").trim();
  for (const text of [whole, whole.replace(/^[#x].*\n/gm, "")]) {
    for (let end = text.indexOf("$") + 1; end < text.length; end++) {
      const outcome = outcomeOf(() => parsePattern(text.slice(0, end)));
      if (!(outcome instanceof LifeError)) expect(outcome.warnings).toHaveLength(1);
    }
  }
});

test("a saved pattern has no warnings when it is read again", () => {
  const saved = formatPattern(parsePattern("bo$2bo$3o"), "rle");
  expect(parsePattern(saved)).not.toHaveProperty("warnings");
});
