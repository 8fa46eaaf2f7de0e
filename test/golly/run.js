// Compares the built package with Golly. It needs `npm run build`, and `bgolly` on the PATH.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { shapeOf, statesOf } from "../support/reference.js";
import { algorithmFor, patternFolder, runFile, runText } from "./bgolly.js";

const GENERATIONS = 50;

/** The files that we refuse, each for a reason that "Formats and limits" lists. */
const REFUSED = {
  "R500-alien-bug.rle": /range of 500/,
  "p168-knightship.rle": /B0/,
};

const entry = new URL("../../dist/esm/core/index.js", import.meta.url);
const missing =
  (!existsSync(entry) && "There is no build: run `npm run build`.") ||
  (spawnSync("bgolly").error && "bgolly is not on the PATH: install Golly.") ||
  (!existsSync(join(patternFolder ?? "", "Life")) &&
    "Set GOLLY_PATTERNS to Golly's Patterns folder.");
if (missing) {
  console.error(missing);
  process.exit(1);
}
const { catalogue, createWorld, formatPattern, readPattern, soup } = await import(entry);

function expectSame(world, golly) {
  const cells = shapeOf(statesOf(world));
  if (String(cells) !== String(shapeOf(golly.cells))) {
    throw new Error(`our ${cells.length} cells differ from Golly's ${golly.cells.length}`);
  }
}

/** Golly must find the generation in the file, to stop where we do. */
function checkSaved(world) {
  const later = world.step(GENERATIONS);
  expectSame(later, runText(formatPattern(world, "rle"), later.generation, algorithmFor(world)));
  return "saved worlds run the same in Golly";
}

async function checkFile(path) {
  const bytes = readFileSync(path);
  let world;
  try {
    world = createWorld({ pattern: await readPattern(new Blob([bytes])) });
  } catch (error) {
    if (REFUSED[basename(path)]?.test(error.message)) return "of Golly's files are refused";
    throw error;
  }
  // An MCell file has a board, and only a long run shows that the cells are in their place on it.
  const later = world.step(path.endsWith(".mcl") ? 6 * GENERATIONS : GENERATIONS);
  const text = String(bytes[0] === 0x1f ? gunzipSync(bytes) : bytes);
  // bgolly runs LifeHistory with a rule table, whose marks would have to be told from its cells.
  const golly = text.includes("rule = LifeHistory")
    ? runText(withoutHistory(text), later.generation)
    : runFile(
        path,
        later.generation,
        /Larger/.test(path) ? "Larger than Life" : algorithmFor(world),
      );
  expectSame(later, golly);
  if (/Generations|Larger|tube/.test(path)) checkSaved(world);
  return "of Golly's files match";
}

const withoutHistory = (text) =>
  text.replace(
    /^(x .*)LifeHistory(.*)([^!]*)/m,
    (_, size, suffix, body) =>
      `${size}B3/S23${suffix}${body.replace(/[ACE]/g, "o").replace(/[BD.]/g, "b")}`,
  );

function* checks() {
  for (const { name } of catalogue) {
    const options = name.endsWith("-gun") ? { edges: "infinite" } : {};
    yield [name, () => checkSaved(createWorld({ pattern: name, ...options }).step(7))];
  }
  const grids =
    "T0,16 T21,0 P0,16 P21,0 P21,16 T21,16 T21+3,16 T21,16-2 K21*,16 K22*+1,16 K21,16*+1 C21,16 S17".split(
      " ",
    );
  for (const base of [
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
  ]) {
    for (const rule of [base, ...grids.map((grid) => `${base}:${grid}`)]) {
      const pattern = soup({ width: 9, height: 8 });
      const options = rule === base ? { edges: "infinite" } : {};
      yield [rule, () => checkSaved(createWorld({ pattern, rule, ...options }).step(3))];
    }
  }
  for (const base of ["Bosco", "R3,C40,M0,S5..14,B7..12,NC", "R4,C2,S,B3-9,NN"]) {
    for (const edges of ["infinite", "torus", "dead"]) {
      const pattern = soup({ width: 30, height: 23, density: 0.5 });
      yield [
        `${base}, ${edges}`,
        () => checkSaved(createWorld({ pattern, rule: base, edges }).step(3)),
      ];
    }
  }
  for (const folder of [
    "Life",
    "Life-Like",
    "Non-Totalistic",
    "Generations",
    "Larger-than-Life",
  ].map((name) => join(patternFolder, name))) {
    for (const file of readdirSync(folder, { recursive: true })) {
      if (/\.(rle|lif|mcl)(\.gz)?$/.test(file)) yield [file, () => checkFile(join(folder, file))];
    }
  }
}

const totals = new Map();
for (const [name, check] of checks()) {
  let outcome = "failed";
  try {
    outcome = await check();
  } catch (error) {
    console.error(`${name}: ${error.message}`);
    process.exitCode = 1;
  }
  totals.set(outcome, (totals.get(outcome) ?? 0) + 1);
}
for (const [outcome, count] of totals) console.log(count, outcome);
