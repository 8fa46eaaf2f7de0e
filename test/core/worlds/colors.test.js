// Immigration and QuadLife, against the plain reference and against Conway's rule.
import fc from "fast-check";
import {
  census,
  compose,
  createWorld,
  decodeWorld,
  describePattern,
  encodeWorld,
  formatPattern,
  identify,
  jump,
} from "react-lifeboard/core";
import { describe, expect, test } from "vitest";
import { referenceColors, statesOf } from "../../support/reference.js";
import { EXHAUSTIVE } from "../../support/tags.js";
import { anyBoard, BOUNDED, plain, TUBES } from "./boards.js";
import {
  anySeed,
  boundsOf,
  expectRefusal,
  forAll,
  GOSPER_GUN,
  onBothKernels,
  scatter,
  SHIPS,
} from "./support.js";
import { cellsOf } from "../../support/cells.js";

const COLORS = { Immigration: [1, 2], QuadLife: [1, 2, 3, 4] };
const RULES = Object.keys(COLORS);
const anyRule = fc.constantFrom(...RULES);

const inColor = (cells, color) => cells.filter((cell) => cell[2] === color);

/** Gives each cell one of a rule's colors at random. */
function colored(cells, rule, seed) {
  const colors = fc.sample(fc.constantFrom(...COLORS[rule]), { seed, numRuns: cells.length });
  return cells.map(([x, y], index) => [x, y, colors[index]]);
}

const paint = (empty, cells) =>
  COLORS[empty.rule].reduce((world, color) => world.set(inColor(cells, color), color), empty);

/** Returns a world of Conway's rule under another rule, with its cells in random colors. */
const inColors = (world, rule, seed) =>
  paint(createWorld({ pattern: world, rule }), colored(cellsOf(world), rule, seed));

function expectAsReference(rule, board, seed) {
  const { edges, width, height, suffix } = board;
  // On the plane, the soup lies across both axes, where four chunks meet.
  const away = edges === "infinite" ? -7 : 0;
  const places = scatter(width, height, seed).map(([x, y]) => [x + away, y + away]);
  const cells = colored(places, rule, seed);
  const world = paint(createWorld({ rule: rule + suffix, edges, width, height }), cells);
  const expected = referenceColors(cells, board, 5);
  for (const later of [world.step(5), world.step(2).step().step(2)]) {
    expect(statesOf(later).join(" ")).toBe(expected.join(" "));
    expect([later.population, later.bounds]).toEqual([expected.length, boundsOf(expected)]);
    expect(COLORS[rule].map((color) => later.populationOf(color))).toEqual(
      COLORS[rule].map((color) => inColor(expected, color).length),
    );
  }
  expect(statesOf(world)).toEqual(cells);
}

onBothKernels("colors", () => {
  describe.each([...BOUNDED, ...TUBES, ...plain("infinite")])("on $edges edges (%#)", (shape) => {
    const check = (cases) => () =>
      RULES.forEach((rule) =>
        forAll(cases, fc.constant(rule), anyBoard([shape]), anySeed, expectAsReference),
      );
    test("they agree with the reference in 2 cases", check(1));
    test("they agree with the reference in 24 cases", EXHAUSTIVE, check(12));
  });
});

test.each([32, 64])("colors cross the seam of a torus %i cells wide", (width) => {
  expectAsReference("QuadLife", { edges: "torus", width, height: 9, suffix: "" }, 1970);
});

test("every combination of three parents gives the color that the rule defines", () => {
  const parents = COLORS.QuadLife;
  for (const [a, b, c] of parents.flatMap((a) =>
    parents.flatMap((b) => parents.map((c) => [a, b, c])),
  )) {
    const expected = a === b || a === c ? a : b === c ? b : 10 - a - b - c;
    const world = createWorld({ pattern: [[a, b, c]], rule: "QuadLife" });
    expect(world.step().rows()).toEqual([[expected], [b], [expected]]);
  }
});

describe.each(["bounce", "margin"])("on %s edges", (edges) => {
  const board = { edges, width: 21, height: 17 };

  test("colored cells live and die as they do under Conway's rule", () => {
    const anyShip = fc.constantFrom(SHIPS.glider.pattern, SHIPS.lightweight.pattern);
    forAll(6, anyRule, anyShip, anySeed, (rule, pattern, seed) => {
      // The colors are mixed again and again, so that a ship has several when it reaches the edge.
      let world = createWorld({ pattern, ...board });
      for (; world.generation < 60; world = world.step(2)) {
        const mixed = inColors(world, rule, seed + world.generation);
        expect(cellsOf(mixed.step(2))).toEqual(cellsOf(world.step(2)));
      }
    });
  });

  test("colors agree with the reference away from the edges", () => {
    forAll(4, anyRule, anySeed, (rule, seed) => {
      const cells = colored(
        scatter(9, 7, seed).map(([x, y]) => [x + 6, y + 5]),
        rule,
        seed,
      );
      expect(statesOf(paint(createWorld({ rule, ...board }), cells).step(4))).toEqual(
        referenceColors(cells, { edges: "infinite" }, 4),
      );
    });
  });
});

test("a ship keeps its color when it bounces, and is not counted in the hidden margin", () => {
  const pattern = "x = 3, y = 3, rule = QuadLife\n.C$2.C$3C!";
  const after = (edges, generations) =>
    createWorld({ pattern, edges, width: 12, height: 12 }).step(generations).populationOf(3);
  expect([after("bounce", 200), after("margin", 48)]).toEqual([5, 0]);
});

test("every color counts as a neighbor", () => {
  const world = createWorld({
    pattern: [
      [1, 2, 3],
      [4, 2, 0],
    ],
    rule: "QuadLife:P3,2",
  });
  expect([world.neighbors(1, 1), world.neighbors(2, 1)]).toEqual([4, 3]);
});

test.each([
  ["immigration", "Immigration", 3],
  ["Quad Life", "QuadLife", 5],
  ["QUADLIFE:T8,8", "QuadLife", 5],
])("the name %s is read as %s", (rule, text, states) => {
  expect(createWorld({ rule })).toMatchObject({ rule: text, states });
});

test("RLE has the colors as A to D, and files and links keep them", () => {
  const world = createWorld({ pattern: "x = 5, y = 1, rule = QuadLife\nAB.CD!" });
  expect(world.rows()).toEqual([[1, 2, 0, 3, 4]]);
  expect(formatPattern(world, "rle")).toMatch(/rule = QuadLife\nAB\.CD!/);
  expect(decodeWorld(encodeWorld(world))).toMatchObject({ rule: "QuadLife" });
  expect(statesOf(decodeWorld(encodeWorld(world)))).toEqual(statesOf(world));
  expectRefusal(
    () => formatPattern(world, "plaintext"),
    "invalid-pattern",
    /colors. Use the "rle" format/,
  );
  expectRefusal(
    () => createWorld({ pattern: "x = 1, y = 1, rule = Immigration\nC!" }),
    "invalid-pattern",
    /only the states 0 to 2/,
  );
});

test.each([
  ["QuadLife", "Life", [1, 1, 1, 1]],
  ["QuadLife", "Immigration", [1, 2, 1, 2]],
  ["QuadLife", "/2/5", [1, 1, 1, 1]],
  ["/2/5", "QuadLife", [1]],
  ["/2/5", "/2/4", [1, 2, 3]],
])("changing the rule from %s to %s keeps exactly the live cells alive", (from, rule, row) => {
  const text = `x = 4, y = 1, rule = ${from}\nABCD!`;
  for (const pattern of [text, createWorld({ pattern: text })]) {
    for (const board of [{}, { edges: "torus", width: 8, height: 8 }]) {
      const states = statesOf(createWorld({ pattern, rule, ...board })).map((cell) => cell[2]);
      expect(states).toEqual(row);
    }
  }
});

test("compose keeps the colors of a rotated part", () => {
  const pattern = compose([{ pattern: "x = 2, y = 1, rule = Immigration\nAB!", rotate: 90 }]);
  expect(createWorld({ pattern }).rows()).toEqual([[1], [2]]);
});

test.each(RULES)("under %s, identify and census ignore colors", (rule) => {
  const mixed = (options) => inColors(createWorld(options), rule, 5);
  const glider = { kind: "spaceship", period: 4, dx: 1, dy: 1, since: 0 };
  expect(identify(mixed({ pattern: "glider" }))).toEqual(glider);
  expect(identify(mixed({ pattern: GOSPER_GUN }))).toMatchObject({ kind: "gun", period: 30 });
  const objects = mixed({ pattern: "2o5b2o5b3o$2o5b2o!", edges: "torus", width: 30, height: 9 });
  expect(describePattern(census(objects))).toBe("2 blocks, 1 blinker");
});

test("a jump keeps colors that take longer to repeat than their cells", async () => {
  // On this torus the cells repeat after 20 generations, and their colors after 60.
  const board = { edges: "torus", width: 5, height: 5 };
  const pattern = "x = 5, y = 5, rule = QuadLife\nD2.B$C3.B$4.B!";
  const world = createWorld({ pattern, ...board });
  const cells = statesOf(world);
  expect(referenceColors(cells, board, 60)).toEqual(cells);
  expect(referenceColors(cells, board, 40)).not.toEqual(cells);
  expect(statesOf(await jump(world, 6e11 + 40))).toEqual(referenceColors(cells, board, 40));
});

describe("populationOf", () => {
  test.each(["torus", "infinite", "tube", "margin"])(
    "equals the population under Conway's rule on %s edges",
    (edges) => {
      expect(createWorld({ pattern: "glider", edges }).populationOf(1)).toBe(5);
    },
  );

  test("counts the cells of a quadtree", async () => {
    const world = await jump(createWorld({ pattern: GOSPER_GUN }), 30 * 1e6);
    expect(world.populationOf(1)).toBe(36 + 5 * 1e6);
  });

  test("counts each dying state", () => {
    const world = createWorld({ pattern: [[1, 2, 2, 5, 5, 5]], rule: "/2/6" });
    expect([1, 2, 3, 4, 5].map((state) => world.populationOf(state))).toEqual([1, 2, 0, 0, 3]);
  });

  test.each([0, 3, 1.5, "1", undefined])("rejects the state %s", (state) => {
    const world = createWorld({ rule: "Immigration" });
    expectRefusal(() => world.populationOf(state), "invalid-option", /from 1 to 2, not /);
  });
});
