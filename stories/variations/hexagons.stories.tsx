import type { Meta } from "@storybook/react-vite";
import { identify } from "react-lifeboard/core";
import { expect } from "storybook/test";
import { storySoup } from "../support/snippet";
import { comparisonStory, playerStory } from "../support/story-kinds";

export default { title: "Explore/Variations/Hexagons", id: "variations-hexagons" } satisfies Meta;

export const SixNeighbours = playerStory({
  text: "A rule that ends in `H` is drawn on hexagons, and a cell's neighbors are the six cells that touch it. Under `B1/S0123456H`, a single cell grows into a snowflake.",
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
  text: "These three patterns repeat under the rule `B2/S34H`. The period is the number of generations in one cycle. Each board is a torus, so its rows wrap around and it is drawn as a rectangle.",
  minWidth: 200,
  panels: PERIODS.map((period) => ({
    title: `Period ${period}`,
    note: `hex-p${period}`,
    args: { pattern: `hex-p${period}`, width: 12, height: 12, speed: 3, trail: true },
  })),
  check: (worldOf) =>
    expect(PERIODS.map((period) => identify(worldOf(`Period ${period}`)).period)).toEqual(PERIODS),
});

export const Ship = playerStory({
  text: "This spaceship, or moving pattern, uses the rule `B245/S3H`. A hexagonal board with walls is a parallelogram, and `bounce` reflects the spaceship at its slanted sides.",
  args: { pattern: "hex-ship", edges: "bounce", width: 30, height: 22, speed: 20, trail: true },
  async check(world) {
    await expect(identify(world).kind).toBe("spaceship");
    await expect(identify(world.step(1500)).kind).toBe("spaceship");
  },
});

export const Soup = playerStory({
  text: "A soup is a random starting pattern. Under `B24/S35H`, a soup forms clouds that drift and slowly break up. This one stays active for over 900 generations, and leaves only a few cells.",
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
