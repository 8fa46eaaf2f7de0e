import { describe, expect, it } from "vitest";
import { createWorld, soup } from "react-lifeboard/core";
import { referenceStep } from "../../support/reference.js";
import { expectCells, expectRefusal, moved, scatter, SHIPS, worldOf } from "./support.js";
import { cellsOf } from "../../support/cells.js";

const glider = SHIPS.glider.pattern;
const file = (rule, before = "") => `${before}x = 3, y = 3, rule = ${rule}\n${glider}`;
const cornerOf = (options) => {
  const { x, y } = createWorld(options).bounds;
  return [x, y];
};

describe("placement", () => {
  it.each([
    [10, 10, [4, 4]],
    [11, 9, [4, 3]],
    [3, 4, [0, 1]],
  ])("centers a pattern on %d by %d as Golly does", (width, height, corner) => {
    for (const edges of ["torus", "margin", "infinite"]) {
      expect(cornerOf({ pattern: glider, width, height, edges })).toEqual(corner);
    }
  });

  it("centers the header's box if the cells fit in it", () => {
    const size = { width: 20, height: 20 };
    expect(cornerOf({ pattern: `x = 9, y = 6\n${glider}`, ...size })).toEqual([6, 7]);
    expect(cornerOf({ pattern: `x = 1, y = 1\n${glider}`, ...size })).toEqual([9, 9]);
  });

  it("keeps a stated position on the plane and on the file's own grid, and nowhere else", () => {
    const position = "#CXRLE Pos=-7,2\n";
    expect(cornerOf({ pattern: file("B3/S23", position) })).toEqual([-7, 2]);
    expect(cornerOf({ pattern: file("B3/S23:T21,12", position) })).toEqual([3, 8]);
    expect(cornerOf({ pattern: file("B3/S23:T21,12", position), width: 30 })).toEqual([14, 5]);
  });

  it("places runs that are longer than a word", () => {
    const row = Array.from({ length: 100 }, (_, x) => [x + 15, 1]);
    for (const edges of ["dead", "margin", "infinite"]) {
      expectCells(createWorld({ pattern: "100o!", width: 131, height: 3, edges }), row);
    }
  });
});

describe("options", () => {
  it.each([
    [
      "no pattern gives an empty torus",
      {},
      { edges: "torus", population: 0, bounds: null, rule: "B3/S23" },
    ],
    ["text alone runs on the plane", { pattern: glider }, { edges: "infinite" }],
    [
      "text with a size runs on a torus",
      { pattern: glider, width: 9 },
      { edges: "torus", width: 9 },
    ],
    ["a built-in oscillator runs on a torus", { pattern: "pulsar" }, { edges: "torus" }],
    [
      "a soup supplies its size",
      { pattern: soup({ width: 9, height: 7 }) },
      { edges: "torus", width: 9, height: 7 },
    ],
    [
      "a file's rule and grid apply",
      { pattern: file("b36/s23:P9,7") },
      { rule: "B36/S23", edges: "dead", width: 9, height: 7 },
    ],
    [
      "an option wins over the file",
      { pattern: file("B36/S23:P9,7"), rule: "Seeds", edges: "klein", height: 8 },
      { rule: "B2/S", edges: "klein", width: 9, height: 8 },
    ],
    [
      "the option's grid wins over the file's",
      { pattern: file("B3/S23:P9,7"), rule: "B3/S23:C5,6" },
      { edges: "cross-surface", width: 5, height: 6 },
    ],
    [
      "a size wins over the option's grid",
      { rule: "B3/S23:T5,6", width: 8 },
      { width: 8, height: 6 },
    ],
    ["a sphere needs only one side", { edges: "sphere", height: 9 }, { width: 9, height: 9 }],
    [
      "an undefined option is ignored",
      { pattern: file("B2/S:P9,7"), rule: undefined, edges: undefined },
      { rule: "B2/S", edges: "dead" },
    ],
  ])("%s", (_, options, expected) => expect(createWorld(options)).toMatchObject(expected));

  it.each([
    [{ width: 0 }, "invalid-option", /width.*not 0/],
    [{ height: 2.5 }, "invalid-option", /height.*2\.5/],
    [{ width: "9" }, "invalid-option", /width.*"9"/],
    [{ width: 16_385 }, "too-large", /16384/],
    [{ edges: "donut" }, "invalid-option", /torus.*"donut"/],
    [{ edges: "margin", margin: -1 }, "invalid-option", /margin/],
    [{ edges: "sphere", width: 8, height: 9 }, "invalid-option", /square.*8 by 9/],
    [{ edges: "infinite", rule: "B03/S23" }, "unsupported-rule", /B0.*bounded/],
    [{ pattern: "pulsar", width: 8, height: 20 }, "does-not-fit", /13 by 13.*8 by 20/],
    [{ pattern: 7 }, "invalid-pattern", /not 7/],
    [{ pattern: null }, "invalid-pattern", /not null/],
  ])("rejects %j", (options, code, message) =>
    expectRefusal(() => createWorld(options), code, message),
  );
});

describe("a World as the pattern", () => {
  it("supplies its cells, generation, rule and shifted board", () => {
    const cells = scatter(11, 8, 424_242);
    const board = { rule: "B36/S23", edges: "torus", width: 11, height: 8, shift: 3 };
    const copy = createWorld({ pattern: worldOf(cells, { rule: "B36/S23:T11+3,8" }).step(2) });
    expect(copy).toMatchObject({ generation: 2, rule: "B36/S23", width: 11, height: 8 });
    expectCells(copy.step(3), referenceStep(cells, board, 5));
  });

  it("supplies the cells in its hidden margin", () => {
    const source = createWorld({ pattern: soup({ width: 20, height: 20 }), edges: "margin" }).step(
      15,
    );
    expectCells(createWorld({ pattern: source }).step(15), cellsOf(source.step(15)));
  });

  it("keeps its cells in place under other edges or another rule", () => {
    const source = createWorld({ pattern: soup({ width: 11, height: 8 }) }).step(3);
    const cells = cellsOf(source);
    for (const edges of ["dead", "infinite"]) {
      const changed = createWorld({ pattern: source, edges, rule: "B2/S34H" });
      expectCells(changed, cells);
      expectCells(
        changed.step(),
        referenceStep(cells, { rule: "B2/S34H", edges, width: 11, height: 8 }),
      );
    }
  });

  it("keeps its cells relative to the middle of a larger board", () => {
    const source = createWorld({ pattern: glider, width: 10, height: 10 }).step(8);
    expectCells(
      createWorld({ pattern: source, width: 20, height: 14 }),
      moved(cellsOf(source), 5, 2),
    );
  });

  it("has distant cells moved onto a board, and is rejected if they do not fit", () => {
    const far = createWorld({ pattern: glider }).step(4000);
    const onBoard = (pattern) => createWorld({ pattern, edges: "dead", width: 3, height: 3 });
    expect(String(onBoard(far))).toBe(".O.\n..O\nOOO");
    expectRefusal(() => onBoard(far.set([[0, 0]], 1)), "does-not-fit", /3 by 3/);
  });
});
