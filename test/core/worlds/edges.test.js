import fc from "fast-check";
import { expect, it } from "vitest";
import { createWorld } from "react-lifeboard/core";
import { referenceStep } from "../../support/reference.js";
import {
  anySeed,
  expectCells,
  forAll,
  onBothKernels,
  ruleFamilies,
  scatter,
  worldOf,
} from "./support.js";

// The widths lie on both sides of the ends of a word, a vector and its spare bits. The heights
// exceed one band of rows.
const anySize = fc.oneof(
  fc.tuple(fc.integer({ min: 1, max: 13 }), fc.integer({ min: 1, max: 13 })),
  fc.tuple(
    fc.constantFrom(31, 32, 33, 63, 64, 65, 126, 127, 128, 129),
    fc.integer({ min: 1, max: 3 }),
  ),
  fc.tuple(fc.integer({ min: 1, max: 3 }), fc.constantFrom(63, 64, 65, 129)),
);
const anyShift = fc
  .integer({ min: -9, max: 9 })
  .map((shift) => [shift, shift < 0 ? shift : `+${shift}`]);

/** Boards as the reference takes them, each with its suffix in Golly's notation. */
const boards = (edges, describeBoard) =>
  fc.tuple(anySize, anyShift).map(([[width, height], shift]) => ({
    edges,
    width,
    height,
    ...describeBoard?.(width, height, ...shift),
  }));

const BOARDS = {
  torus: boards("torus"),
  dead: boards("dead"),
  alive: boards("alive"),
  "cross-surface": boards("cross-surface"),
  sphere: fc
    .integer({ min: 1, max: 35 })
    .map((side) => ({ edges: "sphere", width: side, height: side })),
  ":Pw,h": boards("dead", (w, h) => ({ suffix: `:P${w},${h}` })),
  ":Tw+s,h": boards("torus", (w, h, shift, s) => ({ suffix: `:T${w}${s},${h}`, shift })),
  ":Tw,h+s": boards("torus", (w, h, shift, s) => ({
    suffix: `:T${w},${h}${s}`,
    shift,
    sideways: true,
  })),
  ":Kw*,h": boards("klein", (w, h) => ({ suffix: `:K${w}*,${h}` })),
  ":Kw,h*": boards("klein", (w, h) => ({ suffix: `:K${w},${h}*`, sideways: true })),
  ":Kw*+1,h": boards("klein", (w, h) => ({ suffix: `:K${w}*+1,${h}`, shift: 1 })).filter(
    ({ width }) => width % 2 === 0,
  ),
  ":Kw,h*+1": boards("klein", (w, h) => ({
    suffix: `:K${w},${h}*+1`,
    shift: 1,
    sideways: true,
  })).filter(({ height }) => height % 2 === 0),
};

onBothKernels("a bounded board", () => {
  for (const [name, anyBoard] of Object.entries(BOARDS)) {
    it.each(ruleFamilies(0))(`steps as the reference does on ${name}, with %s`, (_, anyRule) => {
      forAll(6, anyBoard, anyRule, anySeed, ({ suffix, ...board }, rule, seed) => {
        const { edges, width, height } = board;
        const cells = scatter(width, height, seed);
        const start = worldOf(
          cells,
          suffix ? { rule: rule + suffix } : { rule, edges, width, height },
        );
        const next = referenceStep(cells, { rule, ...board });
        const third = referenceStep(next, { rule, ...board }, 2);
        expectCells(start.step(), next);
        expectCells(start.step(3), third);
        expectCells(start.step().step(2), third);
      });
    });
  }

  it("counts each number of neighbors, up to eight", () => {
    const board = { edges: "torus", width: 33, height: 7 };
    for (let count = 0; count <= 8; count++) {
      const cells = scatter(33, 7, 777_777 + count, (count + 1) / 10);
      for (const rule of [`B${count}/S`, `B/S${count}`]) {
        expectCells(
          worldOf(cells, { rule, ...board }).step(),
          referenceStep(cells, { rule, ...board }),
        );
      }
    }
  });

  it("is not affected by data that other worlds left in the kernel", () => {
    const cells = scatter(9, 7, 123_456);
    const board = { edges: "dead", width: 9, height: 7 };
    const start = worldOf(cells, board);
    createWorld({ rule: "B012345678/S012345678", edges: "alive", width: 200, height: 99 }).step(2);
    expectCells(start.step(4), referenceStep(cells, board, 4));
  });

  it("gives birth along the whole border, except the corners, under alive edges", () => {
    const world = createWorld({ edges: "alive", width: 5, height: 4 }).step();
    expect(String(world)).toBe(".OOO.\nO...O\nO...O\n.OOO.");
  });
});
