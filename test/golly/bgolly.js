// Runs Golly's command-line program, and reads its answer without our own readers.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const USUAL_PLACES = [
  "/usr/share/golly/Patterns",
  "/usr/local/share/golly/Patterns",
  "/Applications/Golly/Patterns",
];

export const patternFolder = process.env.GOLLY_PATTERNS ?? USUAL_PLACES.find(existsSync);

const scratch = mkdtempSync(join(tmpdir(), "golly-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** The rule and the live cells of a file so many generations on, as Golly sees them. */
export function runFile(path, generation) {
  const output = join(scratch, "out.rle");
  rmSync(output, { force: true });
  execFileSync("bgolly", ["-q", "-q", "-m", generation, "-o", output, path], { stdio: "pipe" });
  const [, rule, body] = /^x = .*rule = (\S+)\s([^!]*)/m.exec(readFileSync(output, "utf8"));
  const cells = [];
  let [x, y] = [0, 0];
  for (const [, digits, symbol] of body.matchAll(/(\d*)(\S)/g)) {
    const count = Number(digits || 1);
    if (symbol === "o") for (let at = 0; at < count; at++) cells.push([x + at, y]);
    [x, y] = symbol === "$" ? [0, y + count] : [x + count, y];
  }
  return { rule, cells };
}

export function runText(text, generation) {
  const path = join(scratch, "in.rle");
  writeFileSync(path, text);
  return runFile(path, generation);
}
