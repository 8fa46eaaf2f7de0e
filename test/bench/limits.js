// Each input that could hang a page, in a process of its own with a heap of 512 MB.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { CASES } from "./limit-cases.js";
import { printTable } from "./table.js";

const [MAX_MS, MAX_MEGABYTES] = [2000, 400];

function attempt(name) {
  const script = fileURLToPath(new URL("limit-cases.js", import.meta.url));
  const { status, stdout } = spawnSync(
    process.execPath,
    ["--max-old-space-size=512", script, name],
    { timeout: 20_000 },
  );
  const { outcome = "CRASH OR HANG", ms, megabytes } = status === 0 ? JSON.parse(stdout) : {};
  const within = ms < MAX_MS && megabytes < MAX_MEGABYTES;
  if (!within) process.exitCode = 1;
  return { Input: name, Outcome: outcome, ms, "Peak MB": megabytes, Within: within ? "yes" : "NO" };
}

export default function benchmarkLimits() {
  printTable("Hostile input, against 2 s and 400 MB", Object.keys(CASES).map(attempt));
}
