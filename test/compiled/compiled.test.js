import { useLife } from "react-lifeboard";
import { expect, test } from "vitest";

const modules = import.meta.glob("../../src/react/**/*.{ts,tsx}");

// The plugin in tools/react-compiler.ts fails the import if the compiler skips a function.
test.each(Object.keys(modules))("%s compiles with nothing skipped", async (path) => {
  await expect(modules[path]()).resolves.toBeTypeOf("object");
});

test("the tests run the React Compiler's output", () => {
  expect(String(useLife)).toMatch(/\$\[\d+\]/);
});
