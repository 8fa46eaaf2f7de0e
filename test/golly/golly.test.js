// Compares the engine and the file formats with Golly. It needs `bgolly` on the PATH.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { catalogue, createWorld, formatPattern, readPattern, soup } from "react-lifeboard/core";
import { describe, expect, test } from "vitest";
import { shapeOf, statesOf } from "../support/reference.js";
import { algorithmFor, patternFolder, runFile, runText } from "./bgolly.js";

if (!patternFolder) throw new Error("Install Golly, or set GOLLY_PATTERNS to its Patterns folder.");

const GENERATIONS = 50;

function expectSame(world, golly) {
  const cells = shapeOf(statesOf(world));
  expect(cells.length).toBe(golly.cells.length);
  // A diff of a million cells would take minutes to print.
  expect(String(cells) === String(shapeOf(golly.cells)), "the cells are Golly's").toBe(true);
}

/** Golly must read the generation from the file, in order to stop at the same generation. */
function expectSameWhenSaved(world) {
  const later = world.step(GENERATIONS);
  expectSame(later, runText(formatPattern(world, "rle"), later.generation, algorithmFor(world)));
}

describe("a saved world runs the same in Golly", () => {
  test.each(catalogue.map(({ name }) => name))("%s", (name) => {
    const options = name.endsWith("-gun") ? { edges: "infinite" } : {};
    expectSameWhenSaved(createWorld({ pattern: name, ...options }).step(7));
  });

  const GRIDS =
    "T0,16 T21,0 P0,16 P21,0 P21,16 T21,16 T21+3,16 T21,16-2 K21*,16 K22*+1,16 K21,16*+1 C21,16 S17";

  describe.each([
    "B3/S23",
    "B36/S23",
    "B2/S34H",
    "B13/S012V",
    "B2-a3ik/S12-k4wz5e6n7c",
    "MAPGAAbIA",
    "345/2/4",
    "2-a3/2ik3/60",
    "34/2/5H",
    "MAPGAAbIA/3",
  ])("under %s", (rule) => {
    test.each([
      { rule, edges: "infinite" },
      ...GRIDS.split(" ").map((grid) => ({ rule: `${rule}:${grid}` })),
    ])("%j", (options) => {
      const pattern = soup({ width: 9, height: 8 });
      expectSameWhenSaved(createWorld({ pattern, ...options }).step(3));
    });
  });

  describe.each(["Bosco", "R3,C40,M0,S5..14,B7..12,NC", "R4,C2,S,B3-9,NN"])("under %s", (rule) => {
    test.each(["infinite", "torus", "dead"])("%s", (edges) => {
      const pattern = soup({ width: 30, height: 23, density: 0.5 });
      expectSameWhenSaved(createWorld({ pattern, rule, edges }).step(3));
    });
  });
});

/** The files that the library rejects, each because of a documented limit. */
const REFUSED = {
  "R500-alien-bug.rle": /range of 500/,
  "p168-knightship.rle": /B0/,
};

const withoutHistory = (text) =>
  text.replace(
    /^(x .*)LifeHistory(.*)([^!]*)/m,
    (_, size, suffix, body) =>
      `${size}B3/S23${suffix}${body.replace(/[ACE]/g, "o").replace(/[BD.]/g, "b")}`,
  );

const openWorld = async (bytes) => createWorld({ pattern: await readPattern(new Blob([bytes])) });

describe.each(["Life", "Life-Like", "Non-Totalistic", "Generations", "Larger-than-Life"])(
  "each file in Golly's folder %s runs as it does in Golly",
  (folder) => {
    const files = readdirSync(join(patternFolder, folder), { recursive: true });

    test.each(files.filter((file) => /\.(rle|lif|mcl)(\.gz)?$/.test(file)))("%s", async (file) => {
      const path = join(patternFolder, folder, file);
      const bytes = readFileSync(path);
      const reason = REFUSED[basename(file)];
      if (reason) return expect(openWorld(bytes)).rejects.toThrow(reason);

      const world = await openWorld(bytes);
      // An MCell file has a board, and only a long run shows that the cells are in their place on it.
      const later = world.step(file.endsWith(".mcl") ? 6 * GENERATIONS : GENERATIONS);
      const text = String(bytes[0] === 0x1f ? gunzipSync(bytes) : bytes);
      const algorithm = /Larger/.test(folder) ? "Larger than Life" : algorithmFor(world);
      // bgolly runs LifeHistory with a rule table, and its output would mix the markings with the
      // cells.
      const golly = text.includes("rule = LifeHistory")
        ? runText(withoutHistory(text), later.generation)
        : runFile(path, later.generation, algorithm);
      expectSame(later, golly);
      if (/Generations|Larger|tube/.test(join(folder, file))) expectSameWhenSaved(world);
    });
  },
);
