// Boards that grow for ever, left to play for a simulated hour.
import { readFileSync } from "node:fs";
import { withBenchPage } from "./bench-page.js";
import { gollyPattern } from "./golly.js";
import { printTable } from "./table.js";

export default function benchmarkLeftOpen() {
  const boards = {
    Max: { pattern: "max" },
    "breeder.lif": { pattern: readFileSync(gollyPattern("Life/Breeders/breeder.lif"), "utf8") },
    "An acorn under Seeds": { pattern: "acorn", rule: "Seeds" },
  };
  return withBenchPage("left-open-page.js", "leaveOpen", async (page) => {
    const rows = [];
    for (const [name, props] of Object.entries(boards)) {
      const { generation, population, paused, longestTask } = await page.evaluate(
        (props) => window.leaveOpen(props, 3600),
        props,
      );
      rows.push({
        Board: name,
        Generation: generation,
        Population: population,
        "At the end": paused ? "paused, with a reason" : "playing",
        "Longest task, ms (at most 50)": longestTask,
      });
    }
    printTable("Left open for a simulated hour, at 10 generations a second", rows);
  });
}
