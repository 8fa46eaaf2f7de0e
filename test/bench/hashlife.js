// `jump` through the public API of the build, beside Golly's HashLife. Every jump has a fresh pool.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createWorld, jump } from "../../dist/esm/core/index.js";
import { gollyPattern, gollyPopulation, timeGolly } from "./golly.js";
import { median } from "./measure.js";
import { printTable } from "./table.js";

const ROUNDS = 5;
const GENERATIONS = 2 ** 20;
const HASHLIFE = { algorithm: "HashLife" };
const PATTERNS = [
  "Life/Signal-Circuitry/Turing-Machine-3-state.rle",
  "Life/Methuselahs/lidka-predecessor.rle",
];

async function timeJump(world) {
  const began = performance.now();
  let [lastBreak, longestStretch] = [began, 0];
  const onProgress = () => {
    longestStretch = Math.max(longestStretch, performance.now() - lastBreak);
    lastBreak = performance.now();
  };
  const { population } = await jump(world, GENERATIONS, { onProgress });
  return { population, ours: performance.now() - began, longestStretch };
}

async function race(path) {
  const name = path.split("/").at(-1);
  const file = gollyPattern(path);
  const world = createWorld({ pattern: readFileSync(file, "utf8"), edges: "infinite" });
  const population = gollyPopulation(file, GENERATIONS, HASHLIFE);
  const rounds = [];
  // The two take turns, so that a busy moment slows both.
  while (rounds.length < ROUNDS) {
    rounds.push({ golly: timeGolly(file, GENERATIONS, HASHLIFE), ...(await timeJump(world)) });
    assert.equal(rounds.at(-1).population, population, `${name}: the populations differ`);
  }
  const middle = (key) => median(rounds.map((round) => round[key]));
  const ratio = median(rounds.map(({ golly, ours }) => golly / ours));
  return {
    "To 2^20": name,
    "Population (both)": population,
    "Golly, ms": middle("golly"),
    "Ours, ms": middle("ours"),
    "First run, ms": rounds[0].ours,
    "Longest stretch, ms": middle("longestStretch"),
    "Times as fast": ratio,
    "At least": 0.5,
    Aim: 1,
    Reached: ratio >= 1 ? "aim" : ratio >= 0.5 ? "least" : "NEITHER",
  };
}

export default async function benchmarkHashLife() {
  const rows = [];
  for (const path of PATTERNS) rows.push(await race(path));
  printTable(`Beside Golly's HashLife, from an empty pool (medians of ${ROUNDS})`, rows);
}
