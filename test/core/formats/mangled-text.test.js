import { LifeError, parsePattern } from "react-lifeboard/core";
import { describe, expect, test } from "vitest";
import { shapeOf } from "../../support/reference.js";
import { drawn, outcomeOf } from "./helpers.js";
import { cellsOf } from "../../support/cells.js";

const EXPECTED = { rule: "B36/S23", cells: shapeOf(drawn(".O.. ...O .... OO.O")) };

const FILES = {
  RLE: "#N Test\n#C Hello there!\nx = 4, y = 4, rule = B36/S23\nbo$3bo2$\n2obo!",
  "RLE with #r": "#N Test\n#r 23/36\nx = 4, y = 4\nbo$3bo2$\n2obo!",
  plaintext: "!Name: Test\n!Rule: B36/S23\n!\n.O..\n...O\n....\nOO.O",
  "Life 1.05": "#Life 1.05\n#D Test\n#R 23/36\n#D More\n#P -1 -1\n.*\n...*\n#P -1 2\n**.*",
  "Life 1.06": "#Life 1.06\n#R 23/36\n0 -1\n2 0\n-1 2\n0 2\n2 2",
};

const HARMLESS = {
  "a byte order mark": (text) => `\ufeff${text}`,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "CRLF converted twice": (text) => text.replaceAll("\n", "\r\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "line separators": (text) => text.replaceAll("\n", "\u2028"),
  "no-break spaces": (text) => text.replaceAll(" ", "\xa0"),
  tabs: (text) => text.replaceAll(" ", "\t"),
  "doubled spaces": (text) => text.replaceAll(" ", "  "),
  "zero-width spaces": (text) => [...text].join("\u200b"),
  "soft hyphens": (text) => text.replaceAll("o", "o\xad"),
  indentation: (text) => `\n${text.replace(/^/gm, "    ")}\n  `,
  "trailing spaces": (text) => text.replace(/$/gm, " \u3000"),
  "quoted mail": (text) => text.replace(/^/gm, "> > "),
  "a code fence": (text) => `\`\`\`text\n${text}\n\`\`\`\n`,
  "forum tags": (text) => `[code]${text}[/code]`,
  "quotation marks": (text) => `“${text}”`,
  backticks: (text) => `\`${text}\``,
  ellipses: (text) => text.replaceAll("...", "…"),
};

const HARMFUL = {
  "doubled line breaks": (text) => text.replaceAll("\n", "\n\n"),
  "line breaks as spaces": (text) => text.replaceAll("\n", " "),
  "no line breaks": (text) => text.replaceAll("\n", ""),
  "HTML line breaks": (text) => text.replaceAll("\n", "<br>\n"),
  "a signature": (text) => `${text}\n\nregards`,
};

function read(text) {
  const pattern = parsePattern(text);
  return { rule: pattern.rule, cells: shapeOf(cellsOf(pattern)) };
}

function expectNoMisreading(text) {
  const outcome = outcomeOf(() => read(text));
  if (outcome instanceof LifeError)
    expect(outcome.message, text).toMatch(/^Line \d+, column \d+: /);
  else expect(outcome, text).toEqual(EXPECTED);
}

describe.each(Object.entries(FILES))("%s", (_, text) => {
  test.each(Object.entries(HARMLESS))("reads the same with %s", (_, mangle) => {
    expect(read(mangle(text))).toEqual(EXPECTED);
  });

  test.each(Object.entries(HARMFUL))("is not misread with %s", (_, harm) => {
    expectNoMisreading(harm(text));
    for (const mangle of Object.values(HARMLESS)) expectNoMisreading(mangle(harm(text)));
  });

  test("is not misread when any one line break becomes a space", () => {
    for (const { index } of text.matchAll(/\n/g)) {
      expectNoMisreading(`${text.slice(0, index)} ${text.slice(index + 1)}`);
    }
  });
});

test.each(["doubled line breaks", "line breaks as spaces"])(
  "RLE is still read correctly with %s",
  (harm) => {
    expect(parsePattern(HARMFUL[harm](FILES.RLE))).toEqual(parsePattern(FILES.RLE));
  },
);

test.each(Object.entries(HARMLESS))(
  "a saved world keeps its board and position with %s",
  (_, mangle) => {
    const text =
      "#CXRLE Pos=-1,2 Gen=4\n#C Board: margin edges, 9 by 7, margin 5\nx = 3, y = 1\n3o!";
    expect(parsePattern(mangle(text))).toMatchObject({
      position: { x: -1, y: 2 },
      generation: 4,
      board: { edges: "margin", width: 9, height: 7, margin: 5 },
    });
  },
);
