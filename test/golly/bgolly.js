// Runs Golly's command-line program, and parses its output without the library's readers.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const DEFAULT_PLACES = [
  "/usr/share/golly/Patterns",
  "/usr/local/share/golly/Patterns",
  "/Applications/Golly/Patterns",
];

export const patternFolder = process.env.GOLLY_PATTERNS ?? DEFAULT_PLACES.find(existsSync);

/** Calls `work` with the path of a file in a temporary folder, and then removes the folder. */
function withScratchFile(work) {
  const folder = mkdtempSync(join(tmpdir(), "golly-"));
  try {
    return work(join(folder, "pattern.rle"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Golly has an algorithm for each family, and bgolly must be told which. */
export function algorithmFor({ rule, states }) {
  if (/^R\d/.test(rule)) return "Larger than Life";
  return states > 2 ? "Generations" : "QuickLife";
}

function stateOf(prefix, letter) {
  if (/[b.$]/.test(letter)) return 0;
  return letter === "o"
    ? 1
    : letter.charCodeAt(0) - 64 + (prefix ? 24 * (prefix.charCodeAt(0) - 111) : 0);
}

/**
 * Runs a file in Golly up to `generation`, and returns the rule and the cells with their states.
 */
export function runFile(path, generation, algorithm = "QuickLife") {
  const text = withScratchFile((output) => {
    const flags = ["-q", "-q", "-a", algorithm, "-m", generation, "-o", output];
    execFileSync("bgolly", [...flags, path], { stdio: "pipe" });
    return readFileSync(output, "utf8");
  });
  const [, rule, body] = /^x = .*rule = (\S+)\s([^!]*)/m.exec(text);
  const cells = [];
  let [x, y] = [0, 0];
  for (const [, digits, prefix, letter] of body.matchAll(/(\d*)([p-y]?)(\S)/g)) {
    const [count, state] = [Number(digits || 1), stateOf(prefix, letter)];
    if (state) for (let at = 0; at < count; at++) cells.push([x + at, y, state]);
    [x, y] = letter === "$" ? [0, y + count] : [x + count, y];
  }
  return { rule, cells };
}

export const runText = (text, generation, algorithm) =>
  withScratchFile((path) => {
    writeFileSync(path, text);
    return runFile(path, generation, algorithm);
  });
