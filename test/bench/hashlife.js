// Times `jump` against Golly's HashLife on the files that Golly ships for HashLife.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createWorld, jump, readPattern } from "../../dist/esm/core/index.js";
import { gollyPattern, gollyPopulation, timeGolly } from "./golly.js";
import { median } from "./measure.js";
import { figure, printTable } from "./table.js";

const ROUNDS = 3;
const MIN_GOLLY_MS = 1000;
const HASHLIFE = { algorithm: "HashLife", flags: ["-M", 256] };
/** This file has a one-dimensional rule, which the library does not run. */
const UNSUPPORTED = "wolfram22.mc";
/** A jump in which both programs run out of memory and must collect garbage. */
const TIGHT_MEMORY = ["hexadecimal.mc.gz", 20];

/** Returns the first power of two, as its exponent, that takes Golly long enough to measure. */
function findExponent(file) {
  let exponent = 10;
  while (timeGolly(file, 2 ** exponent, HASHLIFE) < MIN_GOLLY_MS) exponent++;
  return exponent;
}

async function timeJump(world, generations) {
  const began = performance.now();
  let [lastBreak, longestSlice] = [began, 0];
  const onProgress = () => {
    longestSlice = Math.max(longestSlice, performance.now() - lastBreak);
    lastBreak = performance.now();
  };
  const { population } = await jump(world, generations, { onProgress });
  return { population, ours: performance.now() - began, longestSlice };
}

async function compare(name, givenExponent) {
  const file = gollyPattern(join("HashLife", name));
  const exponent = givenExponent ?? findExponent(file);
  const generations = 2 ** exponent;
  const pattern = await readPattern(new Blob([readFileSync(file)]));
  const world = createWorld({ pattern, edges: "infinite" });
  const population = gollyPopulation(file, generations, HASHLIFE);
  const rounds = [];
  // The two take turns, so that a busy moment slows both.
  while (rounds.length < ROUNDS) {
    const golly = timeGolly(file, generations, HASHLIFE);
    rounds.push({ golly, ...(await timeJump(world, generations)) });
    assert.equal(rounds.at(-1).population, population, `${name}: the populations differ`);
  }
  const middle = (key) => median(rounds.map((round) => round[key]));
  return {
    File: name,
    Generations: `2^${exponent}`,
    "Golly, ms": middle("golly"),
    "Ours, ms": middle("ours"),
    "Longest slice, ms": middle("longestSlice"),
    "Times as fast": median(rounds.map(({ golly, ours }) => golly / ours)),
  };
}

export default async function benchmarkHashLife() {
  const rows = [];
  for (const name of readdirSync(gollyPattern("HashLife")))
    if (name !== UNSUPPORTED) rows.push(await compare(name));
  printTable(`Beside Golly's HashLife, from an empty pool (medians of ${ROUNDS})`, rows);
  const ratios = rows.map((row) => row["Times as fast"]);
  const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
  console.log(`\nGeometric mean: ${figure(mean)}. Worst case: ${figure(Math.min(...ratios))}.`);
  printTable("When memory is tight", [await compare(...TIGHT_MEMORY)]);
}
