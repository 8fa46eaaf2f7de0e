import fc from "fast-check";
import { LifeError, createWorld, parsePattern } from "react-lifeboard/core";
import { describe, expect, test } from "vitest";
import { shapeOf } from "../../support/reference.js";
import { drawn, outcomeOf } from "./helpers.js";
import { EXHAUSTIVE } from "../../support/tags.js";
import { cellsOf } from "../../support/cells.js";

const GLIDER = ".O. ..O OOO";

test.each([
  ["RLE", "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!", GLIDER],
  ["RLE without a header", "#C a glider\nbo$2bo$3o!", GLIDER],
  ["RLE without its last mark", "X=3,Y=3\nbo$2bo$3o", GLIDER],
  ["RLE whose header is too small", "x = 0, y = 1\nbo$2bo$3o2!", GLIDER],
  ["RLE amid prose", "Look!\nx = 3, y = 3\nbo$2bo$3o! It moves, 100% of the time.", GLIDER],
  ["RLE with a comment among its cells", "x = 3, y = 3\nbo$\n#C nearly!\n2bo$3o!", GLIDER],
  ["RLE in LifeHistory", "x = 3, y = 3, rule = LifeHistory\n.AB$BDC$2AE!", GLIDER],
  ["RLE that ends on its header's last row", "x = 3, y = 4\nbo$2bo$3o$3b", GLIDER],
  ["RLE with too tall a header", "x = 3, y = 9\nbo$2bo$3o!", GLIDER],
  ["RLE before another format", "x = 3, y = 3\nbo$2bo$3o!\n#Life 1.06\n0 0", GLIDER],
  ["bare RLE before another format", "bo$2bo$3o!\n#Life 1.05\n*", GLIDER],
  ["History after any rule", "x = 3, y = 3, rule = B36/S23History\n.AB$BDC$2AE!", GLIDER],
  ["History alone", "x = 3, y = 3, rule = History:T9,9\n.AB$BDC$2AE!", GLIDER],
  ["RLE in LifeSuper", "x = 5, y = 3, rule = LifeSuper\n.M2.B$X.I.N$GWpA!", GLIDER],
  ["LifeSuper on one line", "x = 3, y = 3, rule = LifeSuper .M$2.pA$3G!", GLIDER],
  ["#P with no #Life line", "#D Glider\n#P 5 5\n***\n#P 6 3\n*\n\n.*", GLIDER],
  ["#P above hashes", "#P 0 0\n.#.\n..#\n###", GLIDER],
  ["a count that is split over lines", "x = 12, y = 1\no1\n0bo!", "O..........O"],
  ["a count before $", "o3$o!", "O . . O"],
  ["other letters for live cells", "x = 4, y = 1\nxbyq!", "O.OO"],
  ["plaintext", "!Name: Glider\n.O\n..O\nOOO\n", GLIDER],
  ["an empty line as a row", "!\nO\n\nO\n", "O . O"],
  ["a picture of hashes", "#.#\n.#.", "O.O .O."],
  ["a picture that starts on the line of its quote", ".*.\n    ..*\n    ***", GLIDER],
  ["Life 1.05 in blocks", "#Life 1.05\n#P 5 5\n***\n#P 6 3\n*\n\n.*", GLIDER],
  ["Life 1.06 with a cell twice", "#Life 1.06\n1 1\n0 -1\n1 0\n-1 1\n0 1\n1 1", GLIDER],
  ["an apgcode", "xq4_153", "OOO ..O .O."],
  ["an apgcode with gaps and strips", "xs5_1w1x1y01z1", "O..O...O....O . . . . O"],
  ["z after y in an apgcode", "xs2_1yz1", `O${".".repeat(39)}O`],
])("reads %s", (_, text, picture) => {
  expect(shapeOf(cellsOf(parsePattern(text)))).toEqual(shapeOf(drawn(picture)));
});

test.each([
  ["rule = B36/S23,\n", "B36/S23"],
  ["h = 0, v = -1\n", undefined],
  ["h = 0, v = 0 ", undefined],
  ["h=0,rule=B36/S23,v=0,\n", "B36/S23"],
  ["rule = B36/S23:T10,8, owner = bob o\n", "B36/S23:T10,8"],
  ["rule = B36/S23:T10, 8, ", "B36/S23:T10,8"],
])("an RLE header may end in %j", (fields, rule) => {
  const pattern = parsePattern(`x = 3, y = 3, ${fields}bo$2bo$3o!`);
  expect([pattern.rule, shapeOf(cellsOf(pattern))]).toEqual([rule, drawn(GLIDER)]);
});

describe("metadata", () => {
  test("reads the notes, box, position and grid from RLE", () => {
    const pattern = parsePattern(
      "#CXRLE Pos=-4,-2 Gen=12\n#N Gleiter\n#O 山田\n#C one\n#\n# two\n#r 23/3\n" +
        "x = 5, y = 4, rule = 23/36:t10, 8\n$bo!",
    );
    expect(pattern).toMatchObject({
      name: "Gleiter",
      author: "山田",
      comments: ["one", "two"],
      rule: "B36/S23:T10,8",
      width: 5,
      height: 4,
      position: { x: -4, y: -2 },
      generation: 12,
    });
    expect(cellsOf(pattern)).toEqual([[2, 3]]);
    expect(JSON.parse(JSON.stringify(pattern))).toEqual(pattern);
  });

  test("reads the notes and box from plaintext", () => {
    expect(parsePattern("!Name: Dot\n!Author: Me\n!x = 1, y = 1\n...\n.O.\n")).toMatchObject({
      name: "Dot",
      author: "Me",
      comments: ["x = 1, y = 1"],
      width: 3,
      height: 2,
    });
  });

  test("reads the rule and position from Life 1.05", () => {
    const pattern = parsePattern("#Life 1.05\n#D Dot\n#R 23/36\n#P -7 9\n.*");
    expect(pattern).toMatchObject({ comments: ["Dot"], rule: "B36/S23" });
    expect(cellsOf(pattern)).toEqual([[-6, 9]]);
  });

  test("#r is a rule in RLE, and #R with two numbers is not", () => {
    expect(parsePattern("#R -2 -5\n#r 23/36\nx = 1, y = 1\no!").rule).toBe("B36/S23");
  });
});

test.each([
  ["x = 3, y = 3\nbo$2bo$\n3o%o!", /^Line 3, column 3: "%"/],
  ["x = 3, y = 3\nbo$2bo$3o\nthanks", /^Line 3, column 1: "t"/],
  ["x = 3, y = 3\nbo$2bo$3o\nthanks!", /^Line 3, column 1: "t"/],
  ["x = 3, y = 3\nbo$2b...$3o!", /^Line 2, column 6/],
  ["x = 3, y = 3\nbo$2bo…", /^Line 2, column 7: "…"/],
  ["x = 3, y = 3\nbo$2bo$3", /^Line 2, column 9: .*cut short/],
  ["x = 3, y = 3", /cut short/],
  ["x = 3, y = 3\nbo$2bo", /^Line 2, column 7: .*cut short/],
  ["x = 3, y = 3\nbo$2bo$\n", /cut short/],
  ["x = 3, y = 1, rules = B36/S23\n3o!", /^Line 1, column 21: "="/],
  ["x = 3, y = 3\nb0$2b0$30!", /^Line 2, column 2: A count cannot be 0/],
  ["x = 3, y = 33o!", /^Line 1, column 1: The header/],
  ["x = 3, y = 1\n.BA!", /^Line 2, column 2: "B"/],
  ["x = 2, y = 1, rule = LifeHistory\nAF!", /^Line 2, column 2: "F" is a boundary cell/],
  ["x = 2, y = 1, rule = LifeSuper\nAF!", /"F" is a boundary cell/],
  ["x = 2, y = 1, rule = LifeHistory\nAG!", /"G" is state 7.* 0 to 6/],
  ["x = 2, y = 1, rule = LifeSuper\nApB!", /"pB" is state 26.* 0 to 25/],
  [
    "#N Wire\nx = 3, y = 1, rule = WireWorld\nBAC!",
    /^Line 2, column 22: "WireWorld" is a rule table/,
  ],
  ["x = 1, y = 1, rule = B3/S23:K0,68\no!", /side of 0, which means infinite/],
  ["!Name: Glider\n.O.\n..X\nOOO", /^Line 3, column 3: "X"/],
  ["#CXRLE Pos=−4,2\no!", /^Line 1, column 1: A cell's x/],
  ["!Name: Glider", /No rows/],
  [" O\n  O\nOOO", /^Line 2, column 1: .*indented unevenly/],
  ["O O\n O", /^Line 1, column 2/],
  [".O.\n\n..O\n\nOOO", /Every other line is empty/],
  ["#Life 1.06\n0 0\n1.5 2", /^Line 3, column 1: .*two whole numbers/],
  ["#Life 1.05\n#P 1\n*", /^Line 2, column 1/],
  ["xs4_3", /states 4 cells, but has 2/],
  ["xp2_1y", /cut short/],
  ["xs4_33 is a block", /^Line 1, column 7/],
  ["[M2]\n.*$", /readPattern/],
  ["<!doctype html>", /Expected RLE.*doctype/],
  [" \n", /found no text/],
  [undefined, /Expected text/],
])("rejects %j", (text, message) => {
  expect(outcomeOf(() => parsePattern(text))).toMatchObject({
    name: "LifeError",
    message: expect.stringMatching(message),
  });
});

test.each([
  ["too many cells", "16000001o!"],
  ["a count with no end", `${"9".repeat(400)}bo!`],
  ["a place beyond 2^53", "#Life 1.06\n9007199254740993 0"],
  ["a generation beyond 2^53", "#CXRLE Gen=9007199254740993\no!"],
  ["too much text", " ".repeat(64 * 2 ** 20 + 1)],
])("%s is rejected as too large", (_, text) => {
  expect(outcomeOf(() => parsePattern(text)).code).toBe("too-large");
});

test("a huge size in the header is accepted without allocating it", () => {
  expect(createWorld({ pattern: "x = 9000000000, y = 9000000000\n3o!" }).population).toBe(3);
});

test("any text gives a valid Pattern or a LifeError", EXHAUSTIVE, () => {
  const start = fc.constantFrom(
    "",
    "x = 3, y = 3\n",
    "x=1,y=1,rule=",
    "!\n",
    "#Life 1.05\n",
    "#Life 1.06\n",
    "xp2_",
  );
  const piece = fc.constantFrom(
    ..."bboo$$!..O*#AFxyz0123-,:/=>`…\n\n\r\t  ",
    ...["#P ", "#R ", "#CXRLE Pos=", " Gen=", "B3/S23", ":T4,4", "9".repeat(17), "9".repeat(400)],
  );
  const pieces = fc.array(
    fc.oneof({ weight: 30, arbitrary: piece }, fc.string({ unit: "binary" })),
  );
  let read = 0;
  fc.assert(
    fc.property(start, pieces, (first, rest) => {
      const pattern = outcomeOf(() => parsePattern(first + rest.join("")));
      if (pattern instanceof LifeError) return;
      const world = outcomeOf(() => createWorld({ pattern }));
      if (!(world instanceof LifeError)) expect(world.population).toBe(pattern.population);
      read++;
    }),
    { seed: 1, numRuns: 8000 },
  );
  expect(read).toBeGreaterThan(500);
});
