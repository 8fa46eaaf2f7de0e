import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

const FILES = [
  // Linux gives this extension the type `image/rle`.
  { name: "glider.rle", text: "x = 3, y = 3\nbo$2bo$3o!\n", population: 5 },
  { name: "block.png", text: "!Name: Block\nOO\nOO\n", population: 4 },
  { name: "beehive", text: "x = 4, y = 3\nb2o$o2bo$b2o!\n", population: 6 },
];

/** Writes patterns of constant population to disk for one test. Their names say nothing reliable. */
export function writePatternFiles() {
  const folder = mkdtempSync(join(tmpdir(), "patterns-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return FILES.map(({ name, text, population }) => {
    writeFileSync(join(folder, name), text);
    return { path: join(folder, name), population };
  });
}

/** The stories that open files, and the element of each that takes a drop. */
export const FILE_STORIES = [
  ["gallery--open-your-own", ".open-your-own"],
  ["playground--playground", "[role=application]"],
];
