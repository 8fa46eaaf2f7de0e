// Inputs that could hang a page. Run as a script, it tries one and prints how that went.
import { createElement } from "react";
import { renderToString } from "react-dom/server";
import * as core from "../../dist/esm/core/index.js";
import { exportSvg, LifeBoard, LifeFigure } from "../../dist/esm/index.js";

const { createWorld, decodeWorld, formatPattern, identify, parsePattern, readPattern, soup } = core;

function board(props) {
  const html = renderToString(createElement(LifeBoard, props));
  const [, message] = /role="alert"[^>]*>([^<]*)/.exec(html) ?? [];
  if (message) throw new core.LifeError("a message", message);
}
const figure = (props) =>
  renderToString(createElement(LifeFigure, { pattern: "glider", ...props }));
const full = (side, rule = "B0/S") => createWorld({ rule, width: side, height: side }).step();
const soupOf = (side) => soup({ width: side, height: side });

/** A macrocell file of one leaf, repeated in some quarters of each level. */
function tiling(leaf, top, quartersAt) {
  const branches = Array.from({ length: top - 3 }, (_, at) =>
    [at + 4, ...quartersAt(at + 4).map((used) => used * (at + 1))].join(" "),
  );
  return readPattern(new Blob([["[M2]", leaf, ...branches].join("\n")]));
}
const scattered = () => tiling("*$", 16, (level) => (level < 7 ? [1, 0, 0, 0] : [1, 1, 1, 1]));

export const CASES = {
  "maze under margin, startAt 2000": () =>
    board({ pattern: "maze", edges: "margin", startAt: 2000 }),
  "maze under margin, startAt 200,000": () =>
    board({ pattern: "maze", edges: "margin", startAt: 2e5 }),
  "maze under bounce, startAt 2000": () =>
    board({ pattern: "maze", edges: "bounce", startAt: 2000 }),
  "Seeds under margin, startAt 20,000": () =>
    board({ pattern: "acorn", rule: "Seeds", edges: "margin", startAt: 2e4 }),
  "Seeds under bounce, startAt 20,000": () =>
    board({ pattern: "acorn", rule: "Seeds", edges: "bounce", startAt: 2e4 }),
  "Seeds on the plane, startAt 5000": () =>
    board({ pattern: "acorn", rule: "Seeds", startAt: 5000 }),
  "256 states on the plane, startAt 5000": () =>
    board({ pattern: "acorn", rule: "/2/256", startAt: 5000 }),
  "a range of 127 that fills the plane, startAt 500": () =>
    board({ pattern: "o!", rule: "R127,C2,S0-65024,B1-65024", startAt: 500 }),
  "Seeds in a tube, startAt 200,000": () =>
    board({ pattern: "acorn", rule: "Seeds:T0,64", startAt: 2e5 }),
  "1024² soup under bounce, startAt 500": () =>
    board({ pattern: soupOf(1024), edges: "bounce", startAt: 500 }),
  "a glider under bounce, startAt 200,000": () =>
    board({ pattern: "glider", edges: "bounce", startAt: 2e5 }),
  "Max, startAt 20,000": () => board({ pattern: "max", startAt: 2e4 }),
  "a figure with a range of 127": () =>
    figure({ pattern: "r-pentomino", rule: "R127,C0,M1,S1..9999,B1..9999,NC", animate: true }),
  "a figure of 1,000 frames on a 4096² torus": () =>
    figure({ width: 4096, height: 4096, animate: 1000 }),
  "a figure of 1,000 frames with a cellColor": () =>
    figure({ width: 500, height: 500, animate: 1000, cellColor: ({ state }) => state && "red" }),
  "a figure of 1,000 frames with a margin of 1024": () =>
    figure({ edges: "margin", margin: 1024, animate: 1000 }),
  "a figure of a full 2048² board of rounded cells": () =>
    figure({ rule: "B0/S", width: 2048, height: 2048, startAt: 1, cellShape: "rounded" }),
  "a figure of a 1024² soup, by age and with a trail": () =>
    figure({ pattern: soupOf(1024), colorBy: "age", trail: true, animate: true }),
  "a link with a margin of 1024, two steps": () => decodeWorld("1YAARQIAIAAQAosj1nl").step().step(),
  "16000000o!": () => board({ pattern: "16000000o!" }),
  "3000000o!, one step": () => board({ pattern: "3000000o!", startAt: 1 }),
  "a cell at 2^53, under each camera": () =>
    ["fixed", "follow", "fit", "split"].forEach((camera) =>
      board({ pattern: "#CXRLE Pos=9007199254740990,0\nx = 1, y = 1\no!", camera }),
    ),
  "toString of a full 4096² board": () => String(full(4096)),
  "toString of a full 8192² board": () => String(full(8192)),
  "rows of a full 4096² board": () => full(4096).rows(),
  "the first cell of a full 16384² board": () => full(16384).cells().next(),
  "the first cell of a row of 16 million apart": async () =>
    createWorld({
      pattern: await tiling("*$", 28, (level) => (level < 6 ? [1, 0, 0, 0] : [1, 1, 0, 0])),
    })
      .cells()
      .next(),
  "x = 1, y = 30000000 as plaintext": () =>
    formatPattern(parsePattern("x = 1, y = 30000000\no!"), "plaintext"),
  "exportSvg of a full 8192² board": () => exportSvg(full(8192)),
  "exportSvg of a full 2048² board of hexagons": () => exportSvg(full(2048, "B0/SH")),
  "a 4096² soup drawn as SVG": () => board({ pattern: soupOf(4096), renderer: "svg" }),
  "identify on a million scattered cells": async () =>
    identify(createWorld({ pattern: await scattered() })),
  "identify on a 4096² soup": () => identify(createWorld({ pattern: soupOf(4096) })),
  "a million scattered cells on a board": async () => board({ pattern: await scattered() }),
  "a million scattered cells as RLE": async () => formatPattern(await scattered(), "rle"),
};

if (process.argv[2] in CASES) {
  const began = performance.now();
  let outcome = "a result";
  try {
    await CASES[process.argv[2]]();
  } catch (error) {
    if (!(error instanceof core.LifeError)) throw error;
    outcome = error.code;
  }
  console.log(
    JSON.stringify({
      outcome,
      ms: performance.now() - began,
      megabytes: process.resourceUsage().maxRSS / 1024,
    }),
  );
}
