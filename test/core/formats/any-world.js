import fc from "fast-check";
import { createWorld, soup } from "react-lifeboard/core";

const RULES = ["B3/S23", "B36/S23", "B2/S", "B2/S34H", "B13/S012V", "B3678/S34678"];
const SUFFIXES = ["T14+3,12", "T14,12-2", "K14*,12", "K14*+1,12", "K14,12*+1", "C15,13", "S13"];

const side = fc.integer({ min: 10, max: 40 });
const board = fc.oneof(
  fc.record({
    edges: fc.constantFrom("torus", "dead", "alive", "bounce", "margin", "infinite"),
    width: side,
    height: side,
    margin: fc.nat(20),
  }),
  fc.record({ suffix: fc.constantFrom(...SUFFIXES) }),
);

/** A random world, a few generations old, with one of several rules and boards. */
export const anyWorld = fc
  .tuple(fc.constantFrom(...RULES), board, fc.nat(), fc.nat(20))
  .map(([rule, { suffix, ...options }, seed, age]) =>
    createWorld({
      pattern: soup({ width: 10, height: 9, seed }),
      rule: suffix ? `${rule}:${suffix}` : rule,
      ...options,
    }).step(age),
  );
