import { useLife } from "react-lifeboard";
import { expect, test } from "vitest";

const modules = import.meta.glob("../../src/react/**/*.{ts,tsx}");

// The compiler's plugin refuses a module in which it has skipped a function.
test.each(Object.keys(modules))("%s compiles with nothing skipped", async (path) => {
  await expect(modules[path]()).resolves.toBeTypeOf("object");
});

test("the tests get compiled code, which has the compiler's memo cache", () => {
  expect(String(useLife)).toMatch(/\$\[\d+\]/);
});
