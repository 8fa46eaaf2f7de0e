// Runs bgolly, Golly's command line, as the rival and as the check on populations.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { timed } from "./measure.js";

const DEFAULT_FOLDERS = [
  "/usr/share/golly/Patterns",
  "/usr/local/share/golly/Patterns",
  "/opt/homebrew/share/golly/Patterns",
  "/Applications/Golly/Patterns",
];

/** The path of one of Golly's sample files, such as "Life/Breeders/breeder.lif". */
export function gollyPattern(name) {
  const { GOLLY_PATTERNS } = process.env;
  const folders = GOLLY_PATTERNS ? [GOLLY_PATTERNS] : DEFAULT_FOLDERS;
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  if (path) return path;
  throw new Error(
    `${name} is not in ${folders.join(" or ")}. Install Golly, or set GOLLY_PATTERNS to its Patterns folder.`,
  );
}

/** Writes a pattern for bgolly to read, and returns its path. It is deleted on exit. */
export function temporaryFile(name, text) {
  const folder = mkdtempSync(join(tmpdir(), "lifeboard-bench-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** What bgolly prints for these arguments. */
export function bgolly(...words) {
  const { error, status, stdout, stderr } = spawnSync("bgolly", words.map(String), {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (error)
    throw new Error("Could not run bgolly. Install Golly, and put it on the PATH.", {
      cause: error,
    });
  if (status !== 0) throw new Error(`bgolly ${words.join(" ")} failed:\n${stdout}${stderr}`);
  return stdout;
}

function runTo(file, generations, { algorithm = "QuickLife", flags = [] } = {}, ...quiet) {
  return bgolly(
    "-a",
    algorithm,
    "-m",
    generations,
    "-i",
    generations || 1,
    ...flags,
    ...quiet,
    file,
  );
}

/**
 * The milliseconds that bgolly needs for the generations alone. It takes them in one step, prints
 * and counts nothing, and the time of a run that only loads the file is taken off.
 * The options are `algorithm` (QuickLife unless given) and more `flags`.
 */
export function timeGolly(file, generations, options) {
  const time = (to) => timed(() => runTo(file, to, options, "-q", "-q")).ms;
  return time(generations) - time(0);
}

/** The population that bgolly reaches, from a run of its own. */
export function gollyPopulation(file, generations, options) {
  const lastLine = runTo(file, generations, options).trim().split("\n").at(-1);
  return Number(lastLine.split(":")[1].replaceAll(",", ""));
}
