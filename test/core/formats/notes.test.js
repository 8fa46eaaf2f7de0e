import fc from "fast-check";
import { formatPattern, parsePattern, patternFromCells } from "react-lifeboard/core";
import { describe, expect, test } from "vitest";

const PERSIAN = "می\u200cرود";
const FAMILY = "👩\u200d👧";
const AWKWARD = [
  ...["uses #R 23/3", "see #P 0 0", "Try !Rule: Seeds", "Board: torus edges, 5 by 5"],
  ...["#C Board: dead edges, 9 by 9", "#Life 1.06", "x = 9, y = 9", "Name: Other", "Rule: Seeds"],
  ...[
    "[code]",
    '"quoted"',
    '" padded "',
    "\\u0041",
    "> ",
    " ",
    "\t",
    "\xa0",
    "\u200f",
    ".O.",
    "3o!",
  ],
  PERSIAN,
  FAMILY,
];

const withNotes = (notes) => patternFromCells([[0, 0]], { rule: "B36/S23", ...notes });

describe.each(["rle", "plaintext"])("%s", (format) => {
  function expectToReadBack(notes) {
    const pattern = withNotes(notes);
    expect(parsePattern(formatPattern(pattern, format))).toEqual(pattern);
  }

  test.each(AWKWARD)("keeps the note %j", (note) => {
    expectToReadBack({ name: note, author: note, comments: [note, note] });
  });

  test("keeps any name, author and comments", () => {
    const piece = fc.oneof(
      fc.constantFrom(...AWKWARD, "\n", "\r", "\x85", "\u2028", "\ufeff", "\xad", '"'),
      fc.string({ minLength: 1 }),
      fc.string({ minLength: 1, unit: "binary" }),
    );
    const note = fc.array(piece, { minLength: 1, maxLength: 3 }).map((all) => all.join(""));
    const line = note.filter((each) => !/[\n\r\x85\u2028\u2029]/.test(each));
    const notes = fc.record({ name: note, author: note, comments: fc.array(line) });
    fc.assert(fc.property(notes, expectToReadBack), { seed: 1, numRuns: 500 });
  });

  test("writes each line of a comment as a comment", () => {
    const text = formatPattern(withNotes({ comments: ["one\r\ntwo"] }), format);
    expect(parsePattern(text).comments).toEqual(["one", "two"]);
  });
});

test("only a note that would be misread is quoted", () => {
  const comments = ["uses #R 23/3", PERSIAN, "Board: torus edges, 5 by 5"];
  expect(formatPattern(withNotes({ comments }), "rle").split("\n", 3)).toEqual([
    "#C uses #R 23/3",
    `#C ${PERSIAN}`,
    '#C"Board: torus edges, 5 by 5"',
  ]);
});

test("quotation marks in comments from other programs are kept", () => {
  expect(parsePattern('!"Glider"\n!"A" or "B"\nO').comments).toEqual(['"Glider"', '"A" or "B"']);
});

test("zero-width joiners are ignored among the cells, and kept in the name", () => {
  expect(parsePattern(`#N ${FAMILY}\nx = 3, y = 1\n3\u200do\u200c!`)).toMatchObject({
    name: FAMILY,
    population: 3,
  });
});
