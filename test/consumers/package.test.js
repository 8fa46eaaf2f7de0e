import { readdirSync, readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { ROOT, run } from "./support/processes.js";

const tarball = inject("tarball");

test("publint finds no problem", async () => {
  expect(await run(ROOT, "publint", "run", tarball, "--strict")).toContain("All good");
});

test("are-the-types-wrong finds no problem", async () => {
  expect(await run(ROOT, "attw", tarball, "--no-definitely-typed")).toContain("No problems found");
});

test.each(["esm", "cjs"])("a source map leads from dist/%s to the TypeScript", (format) => {
  const DECLARATION = "function encodeWorld(";
  const folder = join(ROOT, "dist", format);
  const { path, code } = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".js"))
    .map((file) => ({ path: join(folder, file), code: readFileSync(join(folder, file), "utf8") }))
    .find(({ code }) => code.includes(DECLARATION));
  const map = new SourceMap(JSON.parse(readFileSync(`${path}.map`, "utf8")));
  const line = code.split("\n").findIndex((text) => text.includes(DECLARATION));
  const { originalSource, originalLine } = map.findEntry(line, 0);
  const source = map.payload.sourcesContent[map.payload.sources.indexOf(originalSource)];
  expect(source.split("\n")[originalLine]).toContain(`${DECLARATION}world: World`);
});
