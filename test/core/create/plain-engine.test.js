import fc from "fast-check";
import { catalogue, createWorld, soup } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { createWorldWith } from "../../../src/core/create/create-world-with.js";
import { PLAIN_ENGINE, canUsePlainEngine } from "../../../src/core/create/plain-engine.js";
import { EDGES } from "../../../src/core/rules/board.js";

const anyOptions = fc.record(
  {
    pattern: fc.constantFrom(
      ...catalogue.map(({ name }) => name),
      ...["3o!", "nonsense", "Block\n***", 42, null, [[1, 1, 1]], soup({ width: 9, height: 9 })],
      ...EDGES.map((edges) => createWorld({ pattern: "glider", edges })),
    ),
    rule: fc.constantFrom("B3/S23", "B3/S23", "HighLife", "B3/S23:T40,40"),
    edges: fc.constantFrom(...EDGES, "round"),
    width: fc.constantFrom(0, 5, 60),
  },
  { requiredKeys: [] },
);

function outcomeOf(create) {
  try {
    const world = create();
    return [world.rule, world.edges, String(world.step(30))];
  } catch (error) {
    return error.message;
  }
}

test("the plain engine matches the full engine for all options that it accepts", () => {
  const suited = fc.sample(anyOptions, { seed: 1, numRuns: 600 }).filter(canUsePlainEngine);
  expect(suited.length).toBeGreaterThan(100);
  for (const options of suited) {
    expect(outcomeOf(() => createWorldWith(PLAIN_ENGINE, options))).toEqual(
      outcomeOf(() => createWorld(options)),
    );
  }
});
