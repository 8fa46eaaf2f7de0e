import {
  census,
  censusAsync,
  compose,
  createWorld,
  describePattern,
  formatPattern,
  identify,
  soup,
} from "react-lifeboard/core";
import { describe, expect, test } from "vitest";
import { COMMON_NAMES } from "../../../src/core/objects/common-names.js";
import { referenceStep, shapeOf } from "../../support/reference.js";
import { anySeed, expectRefusal, forAll } from "../worlds/support.js";
import { EXHAUSTIVE } from "../../support/tags.js";

const onPlane = (pattern) => createWorld({ pattern, edges: "infinite" });
const tally = (world) =>
  Object.fromEntries(
    census(world).map(({ name, apgcode, kind, count }) => [name ?? apgcode ?? kind, count]),
  );

test("counts the known objects that the R-pentomino leaves", async () => {
  const world = onPlane("r-pentomino").step(1200);
  expect(tally(world)).toEqual({
    block: 8,
    glider: 6,
    beehive: 4,
    blinker: 4,
    boat: 1,
    ship: 1,
    loaf: 1,
  });
  expect(await censusAsync(world)).toEqual(census(world));
});

test.each([
  ["pulsar", "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401"],
  ["pentadecathlon", "xp15_4r4z4r4"],
  ["heavyweight-spaceship", "xq4_27deee6"],
  ["beacon", "xp2_318c"],
  ["copperhead", "xq10_o5995ozes88sezw33"],
])(
  "the %s has the same code in every phase and orientation, also among other objects",
  EXHAUSTIVE,
  (pattern, apgcode) => {
    const others = [
      { pattern: "r-pentomino", x: 200 },
      { pattern: "block", x: -7, y: -7 },
    ];
    for (let phase = 0; phase < 15; phase++) {
      const part = { pattern, phase, rotate: 90 * phase, flip: phase > 7 };
      expect(formatPattern(compose([part]), "apgcode")).toBe(apgcode);
      const entries = census(onPlane(compose([part, ...others])));
      expect(entries.map((entry) => [entry.apgcode, entry.count])).toEqual([
        ["xs4_33", 1],
        [apgcode, 1],
        [null, 1],
      ]);
    }
  },
);

test("splits independent objects, and keeps dependent parts together", () => {
  expect(tally(onPlane("OOO\n.O.").step(20))).toEqual({ blinker: 4 });
  expect(tally(onPlane("OO.OO\nOO.OO"))).toEqual({ block: 2 });
  expect(tally(onPlane("OO..\nO..O\n..OO"))).toEqual({ "aircraft carrier": 1 });
  expect(tally(onPlane("queen-bee-shuttle").step(7))).toEqual({ "queen bee shuttle": 1 });
  expect(tally(onPlane("gosper-glider-gun").step(130))).toEqual({ glider: 4, gun: 1 });
});

test.each(["torus", "klein", "sphere"])(
  "a glider counts as one object across the seams of a %s",
  (edges) => {
    const first = createWorld({
      pattern: compose([{ pattern: "glider", x: 16, y: 6 }]),
      edges,
      width: 24,
      height: 24,
    });
    for (let world = first; world.generation < 100; world = world.step()) {
      const [{ name, objects }, ...others] = census(world);
      expect([name, others]).toEqual(["glider", []]);
      expect(objects[0].cells.map(String).sort()).toEqual([...world.cells()].map(String).sort());
    }
  },
);

test.each(["B3/S23", "B36/S23", "B2/S34H"])(
  "under %s each cell is in one object, which repeats alone as stated",
  (rule) => {
    forAll(5, anySeed, (seed) => {
      const world = createWorld({
        pattern: soup({ width: 30, height: 30, seed }),
        rule,
        edges: "infinite",
      }).step(300);
      const entries = census(world);
      const cells = entries.flatMap(({ objects }) => objects.flatMap((object) => object.cells));
      expect(cells.map(String).sort()).toEqual([...world.cells()].map(String).sort());
      for (const { period, objects } of entries.filter(({ apgcode }) => apgcode)) {
        for (const { cells } of objects)
          expect(shapeOf(referenceStep(cells, { rule }, period))).toEqual(shapeOf(cells));
      }
    });
  },
);

test("a fresh soup is unsettled, an empty board has no entries, and B0 is rejected", () => {
  expect(census(createWorld({ pattern: soup({ width: 200, height: 200 }) })).at(-1)).toMatchObject({
    kind: "unsettled",
    apgcode: null,
  });
  expect(census(createWorld())).toEqual([]);
  expectRefusal(() => census(createWorld({ rule: "B0/S" })), "unsupported-rule", /B0/);
});

describe("an apgcode", () => {
  test.each(Object.keys(COMMON_NAMES))("%s is read and written back", (apgcode) => {
    expect(formatPattern(onPlane(apgcode), "apgcode")).toBe(apgcode);
  });

  test("encodes objects that are far apart", () => {
    const pair = compose([{ pattern: "block" }, { pattern: "block", x: 50, y: 70 }]);
    const { bounds } = onPlane(formatPattern(pair, "apgcode"));
    expect([bounds.width, bounds.height].sort()).toEqual([52, 72]);
  });

  test("cannot be written for a pattern that does not repeat", () => {
    expectRefusal(
      () => formatPattern(onPlane("diehard"), "apgcode"),
      "invalid-pattern",
      /do not repeat/,
    );
  });
});

describe("describePattern", () => {
  test.each([
    ["block", "Still life"],
    ["gosper-glider-gun", "Period 30 gun"],
    ["glider", "c/4 diagonal spaceship"],
    ["weekender", "2c/7 orthogonal spaceship"],
    ["seeds-ship", "c orthogonal spaceship"],
    ["hex-ship", "c/5 spaceship"],
    ["diehard", "Dies out after 130 generations"],
    ["OO\nO.", "Becomes a still life after 1 generation"],
    ["r-pentomino", "Scatters into separate objects after 1,103 generations"],
  ])("describes %j as %j", (pattern, words) => {
    const world = onPlane(pattern);
    expect(describePattern(identify(world), { rule: world.rule })).toBe(words);
  });

  test("lists a census, and can shorten and translate the list", () => {
    const entries = census(onPlane("acorn").step(5300));
    expect(describePattern(entries)).toBe(
      "41 blinkers, 34 blocks, 30 beehives, 13 gliders, 8 boats, 5 loaves, 3 ships, 2 barges and 3 more",
    );
    expect(describePattern(entries[3])).toBe("Glider, a c/4 diagonal spaceship");
    const labels = {
      name: (name) => ({ blinker: "Blinker" })[name],
      list: (sorts, others) => `${sorts} und ${others} weitere`,
    };
    expect(describePattern(entries, { most: 1, labels })).toBe("41 Blinker und 98 weitere");
    expect(describePattern([{ ...entries[1], name: "hook with tail", count: 2 }])).toBe(
      "2 hooks with tail",
    );
    expect(describePattern([])).toBe("No live cells");
  });
});
