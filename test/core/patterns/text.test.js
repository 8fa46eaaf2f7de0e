import { createWorld, patternFromText } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { LETTERS, MARKS_ABOVE, MARKS_BELOW } from "../../../src/core/patterns/font.js";
import { expectRefusal } from "../worlds/support.js";

const pictureOf = (...inputs) => String(createWorld({ pattern: patternFromText(...inputs) }));

test("every sheet has a glyph for each character of its key, with rows of one width", () => {
  for (const [key, sheet] of Object.entries({ ...LETTERS, ...MARKS_ABOVE, ...MARKS_BELOW })) {
    const [first, ...rest] = sheet.trim().replaceAll("#", ".").split("\n");
    expect(first.split(" "), key).toHaveLength(key.length);
    for (const row of rest) expect(row, key).toBe(first);
  }
});

test("every character has a different glyph", () => {
  const ascii = Array.from({ length: 94 }, (_, at) => String.fromCharCode(33 + at));
  const others =
    "àáâãäåāăąçćčďèéêëėęěğìíîïıñńňòóôõöőřśşšșțùúûüůűýÿźżžÀÉÎÕÜÅÇßæÆøØœŒłŁđĐ¡¿€£‘“”„–—…";
  const pictures = [...ascii, ...others].map((character) => pictureOf(`H${character}`));
  expect(new Set(pictures).size).toBe(pictures.length);
});

test("letters have their own widths, and descenders go below the baseline", () => {
  expect(["i", "n", "m"].map((text) => patternFromText(text).width)).toEqual([1, 5, 7]);
  expect(patternFromText("Hx").height).toBe(7);
  for (const letter of "gjpqy") expect(patternFromText(`H${letter}`).height).toBe(9);
});

test("an accent looks the same composed or decomposed, and replaces the dot of an i", () => {
  expect(pictureOf("e\u0301")).toBe(pictureOf("\u00e9"));
  expect(pictureOf("ï")).toBe(`O.O\n...${"\n.O.".repeat(5)}`);
});

test("lines are centered, and never touch", () => {
  const rows = pictureOf("T\r\nTTT").split("\n");
  expect([rows[0], rows[11]]).toEqual(["......OOOOO......", "OOOOO.OOOOO.OOOOO"]);
  expect(pictureOf("g\nÅ")).toBe(`${pictureOf("g")}\n.....\n${pictureOf("Å")}`);
});

test("scale turns each dot into a square", () => {
  const tripled = pictureOf("Aj\né").replace(/./g, "$&$&$&").replace(/.+/g, "$&\n$&\n$&");
  expect(pictureOf("Aj\né", { scale: 3 })).toBe(tripled);
});

test("blank text has no cells", () => {
  for (const text of ["", " \n\t\u00a0"]) expect(patternFromText(text).population).toBe(0);
});

test.each([
  [["Hi Ж"], "invalid-option", /"Ж" \(U\+0416\).*patternFromImage/],
  [["🙂"], "invalid-option", /"🙂" \(U\+1F642\)/],
  [["a\u0338"], "invalid-option", /U\+0061 U\+0338/],
  [[42], "invalid-option", "text must be a string, not 42"],
  [["A", { scale: 1.5 }], "invalid-option", "scale must be a whole number"],
  [["A", { scale: 10_000 }], "too-large", "16 million"],
  [["A".repeat(10_001)], "too-large", "10,000 characters"],
])("rejects bad input %#", (inputs, code, message) => {
  expectRefusal(() => patternFromText(...inputs), code, message);
});
