// Generations, Larger than Life and tubes, against the plain reference.
import fc from "fast-check";
import {
  compose,
  createWorld,
  decodeWorld,
  encodeWorld,
  formatPattern,
  jump,
} from "react-lifeboard/core";
import { describe, expect, test } from "vitest";
import { referenceStates, shapeOf, statesOf } from "../../support/reference.js";
import { EXHAUSTIVE } from "../../support/tags.js";
import { anyBoard, BOUNDED, plain, TUBES } from "./boards.js";
import { anySeed, boundsOf, expectRefusal, forAll, onBothKernels, scatter } from "./support.js";

const sum = (neighbors) => neighbors.reduce((all, each) => all + each, 0);
const anyStates = fc.constantFrom(3, 4, 5, 6, 10, 18, 129, 256);

function anyGenerations(fewest, someStates = anyStates) {
  return fc.constantFrom(["", 8], ["H", 6], ["V", 4]).chain(([letter, size]) => {
    const counts = [...Array(size + 1).keys()];
    return fc
      .tuple(fc.subarray(counts.slice(fewest), { minLength: 1 }), fc.subarray(counts), someStates)
      .map(([birth, survival, states]) => ({
        text: `${survival.join("")}/${birth.join("")}/${states}${letter}`,
        lives: (alive, neighbors) => (alive ? survival : birth).includes(sum(neighbors)),
        shape: letter || "M",
        states,
      }));
  });
}

/**
 * A cell is born with two neighbors, unless one shares a side with the cell and the other is in an
 * adjacent corner.
 */
const JUST_FRIENDS = {
  text: "12/2-a/7",
  states: 7,
  lives(alive, neighbors) {
    const ring = [0, 1, 2, 4, 7, 6, 5, 3].map((place) => neighbors[place]);
    if (alive) return [1, 2].includes(sum(ring));
    return sum(ring) === 2 && !ring.some((cell, place) => cell && ring[(place + 1) % 8]);
  },
};

/**
 * A long-range rule whose spans lie around the counts of a soup, so that a soup neither dies at
 * once nor fills the board.
 */
const anyLongRange = fc
  .tuple(
    fc.integer({ min: 2, max: 6 }),
    fc.constantFrom(..."MNC"),
    fc.constantFrom(2, 2, 3, 40),
    fc.constantFrom(0, 1),
    fc.nat(3),
  )
  .map(([range, shape, states, middle, spread]) => {
    const minBirth = shape === "N" ? Math.ceil(range ** 2 / 2) : range ** 2;
    const [birth, survival] = [
      [minBirth, minBirth + range + spread],
      [minBirth - spread + 1, 2 * minBirth + 2],
    ];
    const within = ([from, to], count) => count >= from && count <= to;
    return {
      text: `R${range},C${states},M${middle},S${survival.join("..")},B${birth.join("..")},N${shape}`,
      lives: (alive, neighbors) =>
        within(alive ? survival : birth, sum(neighbors) + alive * middle),
      range,
      shape,
      states,
    };
  });

/**
 * A soup over the whole board, of which every fourth cell is dying. On the plane it lies across
 * both axes.
 */
function soupOn({ edges, width, height, suffix }, { text, states }, seed) {
  const away = edges === "infinite" ? -7 : 0;
  const cells = scatter(width, height, seed).map(([x, y], index) => [
    x + away,
    y + away,
    index % 4 ? 1 : 1 + ((seed + index) % (states - 1)),
  ]);
  let world = createWorld({ rule: text + suffix, edges, width, height });
  for (const state of new Set(cells.map((cell) => cell[2])))
    world = world.set(
      cells.filter((cell) => cell[2] === state),
      state,
    );
  return { world, cells };
}

function expectAsReference(rule, board, seed) {
  const { world, cells } = soupOn(board, rule, seed);
  const expected = referenceStates(cells, rule, board, 5);
  for (const later of [world.step(5), world.step(2).step().step(2)]) {
    expect(statesOf(later).join(" ")).toBe(expected.join(" "));
    expect([later.population, later.bounds]).toEqual([expected.length, boundsOf(expected)]);
  }
  expect(statesOf(world)).toEqual(cells);
}

onBothKernels("each family", () => {
  describe.each([
    ["Generations on a board", anyGenerations(0), anyBoard(BOUNDED)],
    ["Generations without end", anyGenerations(1), anyBoard([...TUBES, ...plain("infinite")])],
    [
      "isotropic Generations",
      fc.constant(JUST_FRIENDS),
      anyBoard([...BOUNDED, ...TUBES, ...plain("infinite")]),
    ],
    ["two states in a tube", anyGenerations(1, fc.constant(2)), anyBoard(TUBES)],
    ["Larger than Life", anyLongRange, anyBoard(plain("torus", "dead", "infinite"), 13)],
  ])("%s agrees with the reference", (_, rules, boards) => {
    const check = (cases) => () => forAll(cases, rules, boards, anySeed, expectAsReference);
    test("in 4 cases", check(4));
    test("in 16 cases", EXHAUSTIVE, check(16));
  });

  test.each([..."MNC"])(
    "one cell at the maximum range gives birth to its whole neighborhood N%s",
    EXHAUSTIVE,
    (shape) => {
      const reaches = {
        M: () => true,
        N: (x, y) => Math.abs(x) + Math.abs(y) <= 127,
        C: (x, y) => Math.hypot(x, y) < 127.5,
      }[shape];
      const square = scatter(255, 255, 1, 1).map(([x, y]) => [x - 127, y - 127]);
      const world = createWorld({
        rule: `R127,C0,M1,S1..1,B1..1,N${shape}`,
        edges: "infinite",
      }).set([[0, 0]], 1);
      expect([...world.step().cells()].join(" ")).toBe(
        square.filter((cell) => reaches(...cell)).join(" "),
      );
    },
  );

  test("a board larger than one summed-area table is stepped correctly", () => {
    const rule = {
      text: "R2,C2,S5-9,14,B7-8,11",
      states: 2,
      range: 2,
      lives: (alive, neighbors) =>
        (alive ? [5, 6, 7, 8, 9, 14] : [7, 8, 11]).includes(sum(neighbors)),
    };
    const board = { edges: "torus", width: 547, height: 67, suffix: "" };
    const { world, cells } = soupOn(board, rule, 77_777);
    expect(statesOf(world.step()).join(" ")).toBe(referenceStates(cells, rule, board).join(" "));
  });
});

const ANY_WORLD = fc
  .oneof(
    fc.tuple(
      anyGenerations(1),
      anyBoard([...BOUNDED, ...TUBES, ...plain("infinite", "margin", "bounce")]),
    ),
    fc.tuple(anyGenerations(1, fc.constant(2)), anyBoard(TUBES)),
    fc.tuple(anyLongRange, anyBoard(plain("torus", "dead", "infinite"), 13)),
  )
  .chain(([rule, board]) => anySeed.map((seed) => soupOn(board, rule, seed).world.step(3)));

test("RLE and share strings restore any world exactly", EXHAUSTIVE, () => {
  const all = (world) => [
    world.rule,
    world.edges,
    world.width,
    world.height,
    world.generation,
    statesOf(world.step(2)).join(" "),
  ];
  forAll(50, ANY_WORLD, (world) => {
    const text = formatPattern(world, "rle");
    expect(all(createWorld({ pattern: text }))).toEqual(all(world));
    expect(all(decodeWorld(encodeWorld(world)))).toEqual(all(world));
    expect(encodeWorld(world)[0]).toBe("2");
    expect(
      text
        .split("\n")
        .slice(3)
        .filter((line) => line.length > 70 || /[p-y]$/.test(line)),
    ).toEqual([]);
  });
});

test("neighbors() counts the live cells in the rule's neighborhood", () => {
  const boards = [anyBoard([...BOUNDED, ...TUBES]), anyBoard(plain("torus", "dead"), 13)];
  [anyGenerations(1), anyLongRange].forEach((rules, family) =>
    forAll(8, rules, boards[family], anySeed, (rule, board, seed) => {
      const { world, cells } = soupOn(board, rule, seed);
      const thrice = referenceStates(
        cells,
        { ...rule, lives: (_, neighbors) => sum(neighbors) % 3 === 1 },
        board,
      );
      for (const [x, y, state] of thrice)
        if (state === 1) expect(world.neighbors(x, y) % 3).toBe(1);
      expect(thrice.length).toBeGreaterThan(0);
    }),
  );
});

const SHIP = "x = 2, y = 2, rule = /2/3\nBA$BA!";
const BUTTERFLY = "x = 4, y = 4, rule = /2/3\n.A$BAB$3.A$2.B!";

describe("a world with dying cells", () => {
  const world = createWorld({
    rule: "/2/200",
    width: 7,
    height: 1,
    edges: "dead",
    pattern: [[0, 1, 2, 9, 10, 35, 36]],
  });

  test("shows each state in its rows and its text", () => {
    expect(world.rows()).toEqual([[0, 1, 2, 9, 10, 35, 36]]);
    expect([String(world), world.population]).toEqual([".O29azĀ", 6]);
  });

  test("rejects a state that its rule lacks", () => {
    expectRefusal(() => world.set([[0, 0]], 200), "invalid-option", /0 to 199, not 200/);
  });

  test("keeps only the states that a new rule has", () => {
    const under = (rule) => String(createWorld({ pattern: world, rule }));
    expect(["/2/10", "Life"].map(under)).toEqual([".O29...", ".O....."]);
  });

  test("keeps its states when compose rotates and combines it", () => {
    const both = compose([
      { pattern: SHIP, rotate: 90, x: 3 },
      { pattern: SHIP, flip: true },
    ]);
    expect(String(createWorld({ pattern: both }))).toBe("O2.22\nO2.OO");
  });

  test("lets a ship bounce, and fly out over a margin", () => {
    const later = (edges) => createWorld({ pattern: SHIP, edges, width: 21, height: 9 }).step(100);
    expect([later("bounce").population, later("margin").population]).toEqual([4, 0]);
    expect(
      createWorld({ pattern: BUTTERFLY, edges: "bounce", width: 21, height: 15 }).step(600)
        .population,
    ).toBe(6);
  });

  test("stores ships that are far apart without the space between them", () => {
    const apart = createWorld({
      pattern: compose([
        { pattern: SHIP, x: 2 ** 40 },
        { pattern: SHIP, y: -(2 ** 40) },
      ]),
    });
    expect(apart.step(500).bounds).toEqual({ ...apart.bounds, x: apart.bounds.x + 500 });
  });
});

test.each([
  [{ pattern: BUTTERFLY }, 3001],
  [{ pattern: "glider", edges: "tube", height: 9 }, 3001],
  [{ pattern: "r-pentomino", rule: "345/2/4", edges: "torus", width: 31, height: 17 }, 5003],
])("jump gives what step gives for %j", async (options, generations) => {
  const world = createWorld(options);
  expect(statesOf(await jump(world, generations))).toEqual(statesOf(world.step(generations)));
});

test("jump skips the cycles of a world with states, and of a tube", async () => {
  for (const options of [
    { pattern: "x = 4, y = 4, rule = 345/2/4\n.A$3AC$.A.B$2.A!" },
    { pattern: "pulsar", edges: "tube" },
  ]) {
    const world = createWorld(options);
    expect(shapeOf(statesOf(await jump(world, 12e12 + 1)))).toEqual(
      shapeOf(statesOf(world.step())),
    );
  }
});
