// These tests cover cameras and exports under rules other than Conway's, and on tubes.
import { exportGif, exportSvg } from "react-lifeboard";
import { createWorld } from "react-lifeboard/core";
import { brainShip, bug, starWarsShip } from "react-lifeboard/patterns";
import { describe, expect, test } from "vitest";
import { cellsInView, recordFrames, TWO_APART } from "./record-frames.js";

const PLAY = { speed: 30, seconds: 12 };

describe.each(["follow", "fit", "split"])("the %s camera", (mode) => {
  test.each([brainShip, bug])("keeps all of $title in view", (pattern) => {
    for (const { world, view } of recordFrames(mode, { pattern }, PLAY))
      expect(cellsInView(world, view)).toBe(world.population);
  });

  test.each([
    [{ rule: "B3/S23:T0,21", edges: "tube", height: 21 }, "y", "height"],
    [{ rule: "B3/S23:T21,0", edges: "tube", width: 21 }, "x", "width"],
  ])("moves along the tube %j, and never across it", (options, start, side) => {
    const frames = recordFrames(mode, { pattern: "glider", ...options }, PLAY);
    for (const { world, view } of frames) {
      expect([view[start], view[side]]).toEqual([0, 21]);
      expect(cellsInView(world, view)).toBe(5);
    }
  });
});

test("the split camera gives a pane to each of two spaceships that separate in a tube", () => {
  const { panes, world } = recordFrames(
    "split",
    { pattern: TWO_APART, edges: "tube", height: 21 },
    PLAY,
  ).at(-1);
  expect(panes.map(({ view }) => cellsInView(world, view))).toEqual([5, 5]);
});

describe("an export", () => {
  const world = createWorld({ pattern: starWarsShip });
  const layersIn = (svg) =>
    [
      ...svg.matchAll(/<g stroke="(#\w+)"[^>]*?(?: stroke-opacity="([\d.]+)")?>\n<path d="(M\d+)/g),
    ].map((match) => match.slice(1));

  test("draws each dying state fainter than the previous state", () => {
    const [last, dying, live] = layersIn(exportSvg(world));
    expect([last, dying, live].map((layer) => layer[2])).toEqual(["M2", "M3", "M4"]);
    expect(new Set([last[0], dying[0], live[0]]).size).toBe(3);
    expect([+last[1] < +dying[1], live[1]]).toEqual([true, undefined]);
  });

  test("draws dying cells in a custom live color", () => {
    expect(
      layersIn(exportSvg(world, { colors: { alive: "#ff0000" } })).map(([color]) => color),
    ).toEqual(Array(3).fill("#ff0000"));
  });

  test("blends the shades of dying cells with the dead color in a GIF's palette", async () => {
    const gif = await exportGif(world, { colors: { alive: "#000", dead: "#fff" } });
    const grays = new Uint8Array(await gif.arrayBuffer())
      .slice(13, 13 + 15)
      .filter((_, at) => at % 3 === 0);
    expect([grays[0], grays[2]]).toEqual([255, 0]);
    expect(255 > grays[3] && grays[3] > grays[4] && grays[4] > 0).toBe(true);
  });

  test("of a tube shows its whole width", () => {
    const svg = exportSvg(createWorld({ pattern: "block", edges: "tube", height: 30 }), {
      cellSize: 10,
    });
    expect(svg).toMatch(/width="60" height="300"/);
  });
});
