import { createWorld, soup } from "react-lifeboard/core";
import { describe, expect, test } from "vitest";
import { reseedQuietAreas } from "../../../src/view/background/reseed.js";
import { geometryOf } from "../../../src/view/geometry.js";
import { outlineOf } from "../../../src/view/interaction/outline.js";
import { mappingOf } from "../../../src/view/interaction/positions.js";
import { envelopeOf } from "../../../src/view/interaction/tight.js";
import { cellsShown, paneAround } from "../../../src/view/interaction/views.js";

const BOARDS = ["B3/S23", "B2/S34H"].flatMap((rule) =>
  ["torus", "dead", "infinite"].flatMap((edges) =>
    [
      [31, 20],
      [12, 40],
    ].map(([width, height]) => ({ rule, edges, width, height })),
  ),
);

function geometryFor(options) {
  const { board, rule } = createWorld(options).setup;
  return geometryOf(board, rule.neighborhood);
}

describe.each(BOARDS)("on %o", (options) => {
  const geometry = geometryFor(options);
  const { toPoint, toCell } = mappingOf(geometry);

  test("converting a cell to a point and back gives the same cell", () => {
    for (let y = 0; y < options.height; y++) {
      for (let x = 0; x < options.width; x++) expect(toCell(toPoint([x, y]))).toEqual([x, y]);
    }
  });

  test("a pane contains the requested cells, and cellsShown reproduces its view", () => {
    const y = options.height / 2;
    const { view } = paneAround(geometry, { x: 5, y, width: 3, height: 4 });
    for (const cell of [
      [5, y],
      [7, y],
      [5, y + 3],
      [7, y + 3],
    ]) {
      const [across, down] = toPoint(cell);
      expect(
        Math.min(
          across - view.x,
          view.x + view.width - across,
          down - view.y,
          view.y + view.height - down,
        ),
      ).toBeGreaterThan(0.49);
    }
    const again = paneAround(geometry, cellsShown(geometry, view)).view;
    for (const key of Object.keys(view)) expect(again[key]).toBeCloseTo(view[key], 1);
  });
});

describe("a tight view covers", () => {
  const sizeOf = ({ area }) => [area.width, area.height];

  test.each([
    ["block", 2, 2],
    ["blinker", 3, 3],
    ["pulsar", 15, 15],
    ["pentadecathlon", 16, 9],
  ])("the known envelope of the %s, from any phase", (pattern, ...size) => {
    for (const phase of [0, 1, 2])
      expect(sizeOf(envelopeOf(createWorld({ pattern }).step(phase)))).toEqual(size);
  });

  test("a moving spaceship, or the spaceship's whole path if there is a loop", () => {
    const glider = createWorld({ pattern: "glider", edges: "infinite" });
    expect(envelopeOf(glider).velocity).toEqual([0.25, 0.25]);
    expect(envelopeOf(glider, 40)).toMatchObject({
      area: { width: 13, height: 13 },
      velocity: [0, 0],
    });
  });

  test("nothing if the pattern is empty or does not repeat soon", () => {
    expect(envelopeOf(createWorld({ pattern: "acorn" }))).toBeUndefined();
    expect(envelopeOf(createWorld())).toBeUndefined();
  });
});

test("an outline leaves out the sides that cells share", () => {
  const sidesOf = (path) => path.match(/-?[\d.]+/g).length / 2;
  expect(
    sidesOf(
      outlineOf(
        [
          [0.5, 0.5],
          [1.5, 0.5],
          [1.5, 0.5],
        ],
        false,
      ),
    ),
  ).toBe(6);
  const { toPoint } = mappingOf(geometryFor({ rule: "B2/S34H", edges: "infinite" }));
  const flower = [
    [0, 0],
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
    [1, 1],
    [-1, -1],
  ];
  expect(sidesOf(outlineOf(flower.map(toPoint), true))).toBe(18);
});

describe("a background", () => {
  const changes = (before, after) =>
    [...after.cells()].filter((cell) => !before.get(...cell)).length;

  test.each([
    [30, 12],
    [32, 66],
    [120, 70],
  ])("of %i by %i stays active, and gains few cells at a time", (width, height) => {
    let world = createWorld({ pattern: soup({ width, height, density: 0.2 }) });
    let [lastBusy, longestLull, maxAdded] = [0, 0, 0];
    while (world.generation < 3000) {
      const stepped = world.step();
      world = reseedQuietAreas(stepped, 1);
      maxAdded = Math.max(maxAdded, world.population - stepped.population);
      if (world.generation % 5) continue;
      if (changes(world, world.step(6)) > (width * height) / 200) lastBusy = world.generation;
      longestLull = Math.max(longestLull, world.generation - lastBusy);
    }
    expect(longestLull).toBeLessThanOrEqual(40);
    expect(maxAdded).toBeLessThanOrEqual(11);
  });
});
