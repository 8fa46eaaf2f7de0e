// The kernel through the public API of the build, beside Golly's own algorithm for each family.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createWorld, formatPattern, soup } from "../../dist/esm/core/index.js";
import { algorithmFor } from "../golly/bgolly.js";
import { gollyPattern, gollyPopulation, temporaryFile, timeGolly } from "./golly.js";
import { bytesInUse, median, medianTime, timed } from "./measure.js";
import { printTable } from "./table.js";

const ROUNDS = 5;

const soupWorld = (side) =>
  createWorld({ pattern: soup({ width: side, height: side, density: 0.35 }) });

const atOnce = (world, generations) => world.step(generations);

function oneByOne(world, generations) {
  for (let done = 0; done < generations; done++) world = world.step();
  return world;
}

function torus(rule, side = 1024, density = 0.35) {
  const world = createWorld({ pattern: soup({ width: side, height: side, density }), rule });
  return { world, file: temporaryFile("soup.rle", formatPattern(world, "rle")) };
}

function sample(name) {
  const file = gollyPattern(name);
  return { world: createWorld({ pattern: readFileSync(file, "utf8"), edges: "infinite" }), file };
}

function race([work, { world, file }, run, generations, least, aim]) {
  const options = { algorithm: algorithmFor(world) };
  // This first run also warms the compiler up.
  const { population } = run(world, generations);
  assert.equal(
    population,
    gollyPopulation(file, generations, options),
    `${work}: the populations differ`,
  );
  // The two take turns, so that a busy moment slows both.
  const rounds = Array.from({ length: ROUNDS }, () => ({
    golly: timeGolly(file, generations, options),
    ours: timed(() => run(world, generations)).ms,
  }));
  const ratio = median(rounds.map(({ golly, ours }) => golly / ours));
  return {
    Work: work,
    "Population (both)": population,
    "Golly, ms": median(rounds.map(({ golly }) => golly)),
    "Ours, ms": median(rounds.map(({ ours }) => ours)),
    "Times as fast": ratio,
    "At least": least,
    Aim: aim,
    Reached: ratio >= aim ? "aim" : ratio >= least ? "least" : "NEITHER",
  };
}

function againstGolly() {
  const [life, highLife] = [torus("B3/S23"), torus("B36/S23")];
  const breeder = sample("Life/Breeders/breeder.lif");
  const lidka = sample("Life/Methuselahs/lidka-predecessor.rle");
  return [
    ["1024² torus soup, step(1000)", life, atOnce, 1000, 25, 50],
    ["the same, 1,000 calls of step()", life, oneByOne, 1000, 10, 25],
    ["the same under B36/S23, step(1000)", highLife, atOnce, 1000, 10, 25],
    ["the same under an isotropic rule", torus("B2ak3nr4iy/S3-nr4ent5er"), atOnce, 1000, 5, 15],
    ["512² under Star Wars, step(200)", torus("345/2/4", 512), atOnce, 200, 100, 500],
    ["512² under Bosco's Rule, step(500)", torus("Bosco", 512, 0.5), atOnce, 500, 1, 5],
    ["breeder.lif to 8,000", breeder, atOnce, 8000, 3, 5],
    ["lidka-predecessor.rle to 30,000", lidka, atOnce, 30_000, 0.5, 1],
  ].map(race);
}

/** Measured on worlds that are kept, so that it counts all that they hold on to. */
function bytesOfWorld(world) {
  const before = bytesInUse();
  const kept = Array.from({ length: 64 }, () => world.step());
  return (bytesInUse() - before) / kept.length;
}

function bySize() {
  let first;
  return [1024, 2048, 4096].map((side) => {
    const world = soupWorld(side);
    const picoseconds = (medianTime(() => world.step(200)) * 1e9) / (200 * side ** 2);
    first ??= picoseconds;
    return {
      Torus: `${side}²`,
      "ps a cell and generation": picoseconds,
      "Against 1024² (at most 2)": picoseconds / first,
      "Bits a cell": (bytesOfWorld(world) * 8) / side ** 2,
    };
  });
}

function memoryOverTime([name, world]) {
  const row = { World: name };
  for (const generation of [10_000, 25_000, 50_000, 100_000]) {
    world = oneByOne(world, generation - world.generation);
    row[`MB at ${generation.toLocaleString("en")}`] = (bytesInUse() / 1e6).toFixed(2);
  }
  return row;
}

export default async function benchmarkKernel() {
  printTable(`Beside Golly (medians of ${ROUNDS})`, againstGolly());
  printTable("By size", bySize());
  printTable(
    "Memory of the process over 100,000 single steps",
    [
      ["1024² torus soup", soupWorld(1024)],
      ["R-pentomino on the plane", createWorld({ pattern: "b2o$2o$bo!" })],
    ].map(memoryOverTime),
  );
}
