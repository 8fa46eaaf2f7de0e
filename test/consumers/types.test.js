import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { install } from "./support/apps.js";
import { run } from "./support/processes.js";

let app;
beforeAll(async () => {
  app = await install("types");
});

test("the declarations name no storage and no engine", () => {
  const folder = join(app, "node_modules/react-lifeboard/dist/esm");
  const files = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".d.ts"));
  const text = files.map((path) => readFileSync(join(folder, path), "utf8")).join();
  expect(text).toContain("interface World");
  expect(text.match(/(class|interface|type) (BaseWorld|Engine)\b/g)).toBeNull();
});

describe.each(["18.3.33", "19.3.4"])("with the types of React %s", (version) => {
  beforeAll(async () => {
    await run(app, "npm", "install", `@types/react@${version}`);
  });

  test.each([
    ["bundler", "module", "esnext"],
    ["node16", "module", "node16"],
    ["node16", "commonjs", "node16"],
  ])("valid props compile and invalid props do not: %s, %s", async (resolution, type, module) => {
    await run(app, "npm", "pkg", "set", `type=${type}`);
    expect(await run(app, "tsc", "--module", module, "--moduleResolution", resolution)).toBe("");
  });
});
