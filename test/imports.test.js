// ESLint's rule against cycles ignores imports of types, which tie files together all the same.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const withoutExtension = (path) => path.replace(/\.(js|tsx?)$/, "");

const imports = new Map(
  readdirSync("src", { recursive: true })
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => [
      withoutExtension(path),
      Array.from(readFileSync(join("src", path), "utf8").matchAll(/from "(\.[^"]+)"/g), ([, to]) =>
        withoutExtension(join(dirname(path), to)),
      ),
    ]),
);

test("no source files import each other in a circle", () => {
  const [visited, cycles] = [new Set(), []];
  function visit(file, importers) {
    if (importers.includes(file)) cycles.push(importers.slice(importers.indexOf(file)).join(" > "));
    else if (!visited.has(file)) {
      visited.add(file);
      for (const next of imports.get(file) ?? []) visit(next, [...importers, file]);
    }
  }
  for (const file of imports.keys()) visit(file, []);
  expect(visited.size).toBeGreaterThan(100);
  expect(cycles).toEqual([]);
});
