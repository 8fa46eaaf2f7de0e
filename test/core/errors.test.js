import { expect, test } from "vitest";
import { quote } from "../../src/core/errors.js";

test.each([
  ["glider", '"glider"'],
  [42, "42"],
  [null, "null"],
  [[1, 2], "1,2"],
])("quote prints the short value %j in full", (value, text) => {
  expect(quote(value)).toBe(text);
});

test.each([
  ["string", "a".repeat(1000), `"${"a".repeat(40)}…"`],
  ["array", new Array(1_000_000).fill(1), `${"1,".repeat(20)}…`],
  ["array of rows", [new Array(1000).fill(1)], `${"1,".repeat(20)}…`],
  ["typed array", new Float64Array(1000), `${"0,".repeat(20)}…`],
  ["Buffer of text", Buffer.alloc(1_000_000, "a"), `${"a".repeat(40)}…`],
  ["BigInt", 10n ** 100n, `1${"0".repeat(39)}…`],
])("quote shortens a long %s", (_, value, text) => {
  expect(quote(value)).toBe(text);
});

test("quote does not print the bytes of a binary Buffer", () => {
  expect(quote(Buffer.from([0x1f, 0x8b, 8, 0]))).toBe("binary data");
});
