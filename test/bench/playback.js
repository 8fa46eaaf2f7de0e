// Plays patterns that grow without end at a high speed, with a camera that shows all of them.
import { readFileSync } from "node:fs";
import { withBenchPage } from "./bench-page.js";
import { gollyPattern } from "./golly.js";
import { printTable } from "./table.js";

const SPEED = 100_000;
const GENERATIONS = 1e6;

export default async function benchmarkPlayback() {
  const boards = {
    Max: { pattern: "max" },
    "breeder.lif": { pattern: readFileSync(gollyPattern("Life/Breeders/breeder.lif"), "utf8") },
    "The Gosper gun": { pattern: "gosper-glider-gun" },
    "An acorn under Seeds": { pattern: "acorn", rule: "Seeds" },
  };
  const rows = [];
  for (const [name, props] of Object.entries(boards)) {
    await withBenchPage("playback-page.js", "playTo", async (page) => {
      const { generation, population, isPaused, seconds, longestTask } = await page.evaluate(
        ([props, generation]) => window.playTo(props, generation),
        [{ ...props, speed: SPEED }, GENERATIONS],
      );
      rows.push({
        Board: name,
        Generation: generation,
        Population: population,
        "At the end": isPaused ? "paused with an error" : "playing",
        "Seconds (at most 20)": seconds,
        "Longest task, ms (at most 50)": longestTask || "under 50",
      });
    });
  }
  printTable("Playing to a million generations, at a speed of 100,000", rows);
}
