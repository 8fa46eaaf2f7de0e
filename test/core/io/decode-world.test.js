import fc from "fast-check";
import { decodeWorld, encodeWorld } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { anyWorld } from "../formats/any-world.js";
import { factsOf, outcomeOf } from "../formats/helpers.js";

const BASE64URL = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

function checksumOf(body) {
  let sum = 0;
  for (const character of body) sum = (sum * 131 + character.charCodeAt(0)) % 60_466_169;
  return sum.toString(36).padStart(5, "0");
}

test("a changed share string with a valid checksum gives a valid world or an error", () => {
  const counts = { opened: 0, refused: 0 };
  const changes = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...BASE64URL)), {
    minLength: 10,
    maxLength: 10,
  });
  fc.assert(
    fc.property(anyWorld, changes, (world, list) => {
      const original = encodeWorld(world).slice(0, -5);
      for (const [place, character] of list) {
        const body = [...original].with(1 + (place % (original.length - 1)), character).join("");
        if (body === original) continue;
        const outcome = outcomeOf(() => decodeWorld(body + checksumOf(body)));
        if (outcome instanceof Error) {
          counts.refused++;
          expect(outcome.code).toBe("invalid-link");
        } else {
          counts.opened++;
          expect(outcome.population).toBe([...outcome.cells()].length);
          expect(factsOf(decodeWorld(encodeWorld(outcome)))).toEqual(factsOf(outcome));
        }
      }
    }),
    { seed: 3, numRuns: 50 },
  );
  expect(counts.opened).toBeGreaterThan(50);
  expect(counts.refused).toBeGreaterThan(50);
});
