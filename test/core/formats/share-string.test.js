import fc from "fast-check";
import { createWorld, decodeWorld, encodeWorld, formatPattern, soup } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { anyWorld } from "./any-world.js";
import { factsOf, outcomeOf } from "./helpers.js";

test("a world survives encoding and decoding, and its string needs no escaping", () => {
  fc.assert(
    fc.property(anyWorld, (world) => {
      const text = encodeWorld(world);
      const again = decodeWorld(text);
      expect(text).toMatch(/^1[-\w]+[a-z\d]$/);
      expect(factsOf(again)).toEqual(factsOf(world));
      expect(formatPattern(again, "rle")).toBe(formatPattern(world, "rle"));
    }),
    { seed: 2, numRuns: 150 },
  );
});

test("cells that are far apart are encoded briefly and exactly", () => {
  const world = createWorld({ edges: "infinite" }).set(
    [
      [-(2 ** 51), 7],
      [2 ** 51 + 1, -(2 ** 50)],
    ],
    1,
  );
  const text = encodeWorld(world);
  expect(text.length).toBeLessThan(140);
  expect(factsOf(decodeWorld(text))).toEqual(factsOf(world));
});

test("a soup takes little more than one bit per cell", () => {
  const text = encodeWorld(createWorld({ pattern: soup({ width: 100, height: 60 }) }));
  expect((text.length * 6) / (100 * 60)).toBeLessThan(1.25);
});

test("every truncation and every changed, lost or swapped character is detected", () => {
  const text = encodeWorld(createWorld({ pattern: "pulsar" }));
  for (let at = 0; at < text.length; at++) {
    const [before, here, after] = [text.slice(0, at), text[at], text.slice(at + 1)];
    const swapped = before + after.slice(0, 1) + here + after.slice(1);
    const changed = [..."Az09-_%"].map((other) => before + other + after);
    for (const damaged of [before, before + after, swapped, ...changed]) {
      if (damaged !== text) expect(outcomeOf(() => decodeWorld(damaged)).code).toBe("invalid-link");
    }
  }
  expect(outcomeOf(() => decodeWorld(null)).code).toBe("invalid-link");
});

test("a string that email has wrapped still opens", () => {
  const world = createWorld({ pattern: "pulsar" });
  expect(factsOf(decodeWorld(encodeWorld(world).replace(/.{20}/g, "$&\r\n ")))).toEqual(
    factsOf(world),
  );
});

const withChecksum = (body) =>
  body +
  [...body]
    .reduce((sum, each) => (sum * 131 + each.charCodeAt(0)) % 60_466_169, 0)
    .toString(36)
    .padStart(5, "0");

test("a string from a later version asks for a later release", () => {
  expect(() => decodeWorld(withChecksum("3abc"))).toThrow(/later release/);
});

test("any bits with a valid checksum give a world or a LifeError", () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 40, size: "max" }), (bytes) => {
      const text = withChecksum(`1${Buffer.from(bytes).toString("base64url")}`);
      const outcome = outcomeOf(() => decodeWorld(text));
      expect(outcome.code === "invalid-link" || outcome.population >= 0).toBe(true);
    }),
    { seed: 3, numRuns: 2000 },
  );
});
