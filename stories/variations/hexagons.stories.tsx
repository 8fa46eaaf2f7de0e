import type { Meta } from "@storybook/react-vite";
import { identify } from "react-lifeboard/core";
import { expect } from "storybook/test";
import { storySoup } from "../support/snippet";
import { comparisonStory, playerStory } from "../support/story-kinds";

export default { title: "Variations/Hexagons" } satisfies Meta;

export const SixNeighbours = playerStory({
  text: "A rule that ends in `H` is drawn on hexagons, and a cell's neighbours are the six that touch it. Under `B1/S0123456H` one cell gives birth to its ring, and grows into a snowflake.",
  args: {
    pattern: "o!",
    rule: "B1/S0123456H",
    width: 45,
    height: 35,
    speed: 2,
    trail: true,
    loop: 16,
  },
  check: (world) => expect(world.step().population).toBe(1 + 6),
});

const PERIODS = [3, 4, 12];

export const Oscillators = comparisonStory({
  text: "Three oscillators of `B2/S34H`. A torus of hexagons is drawn as a rectangle, by wrapping each row.",
  least: 200,
  panels: PERIODS.map((period) => ({
    title: `Period ${period}`,
    note: `hex-p${period}`,
    args: { pattern: `hex-p${period}`, width: 12, height: 12, speed: 3, trail: true },
  })),
  check: (worldOf) =>
    expect(PERIODS.map((period) => identify(worldOf(`Period ${period}`)).period)).toEqual(PERIODS),
});

export const Ship = playerStory({
  text: "A spaceship of `B245/S3H`. A walled board of hexagons is a parallelogram, and `bounce` mirrors the ship along its slanted sides.",
  args: { pattern: "hex-ship", edges: "bounce", width: 30, height: 22, speed: 20, trail: true },
  async check(world) {
    await expect(identify(world).kind).toBe("spaceship");
    await expect(identify(world.step(1500)).kind).toBe("spaceship");
  },
});

export const Soup = playerStory({
  text: "Under `B24/S35H` a random start neither boils nor freezes. It gathers into clouds that drift and fray. This one lasts over 900 generations, and leaves a few specks.",
  args: {
    pattern: storySoup({ width: 56, height: 40, density: 0.3, seed: 9 }),
    rule: "B24/S35H",
    trail: true,
    loop: 1000,
  },
  async check(world) {
    await expect(world.step(900).population).toBeGreaterThan(100);
    await expect(world.step(1000).population).toBeLessThan(20);
  },
});
