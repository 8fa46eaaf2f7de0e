import type { Meta } from "@storybook/react-vite";
import { createWorld, identify } from "react-lifeboard/core";
import { expect } from "storybook/test";
import { comparisonStory } from "../support/story-kinds";

export default { title: "Variations/Kinds of pattern" } satisfies Meta;

const EXAMPLES = {
  "Stays still": { pattern: "loaf", width: 18, height: 12 },
  Oscillates: { pattern: "pentadecathlon", width: 24, height: 16 },
  Grows: {
    pattern: "gosper-glider-gun",
    edges: "infinite",
    camera: "fit",
    width: 48,
    height: 32,
    speed: 30,
  },
  "Dies out": { pattern: "diehard", width: 42, height: 28, speed: 15 },
  "Travels orthogonally": { pattern: "spaceship", width: 24, height: 16 },
  "Travels diagonally": { pattern: "glider", width: 18, height: 12 },
} as const;

const panels = Object.entries(EXAMPLES).map(([title, args]) => {
  const { kind, period, dx, dy, since } = identify(createWorld(args), { maxGenerations: 300 });
  const facts = period ? `period ${period}, dx ${dx}, dy ${dy}` : `since ${since}`;
  return { title, note: `${kind}: ${facts}`, args: { ...args, trail: true } };
});

export const KindsOfPattern = {
  ...comparisonStory({
    text: "`identify(world)` runs a pattern on an open plane until it repeats or dies. Its answer stands under each board.",
    least: 280,
    panels,
    check: () =>
      expect(panels.map(({ note }) => note)).toEqual([
        "still-life: period 1, dx 0, dy 0",
        "oscillator: period 15, dx 0, dy 0",
        "unsettled: since 300",
        "extinct: since 130",
        "spaceship: period 4, dx 2, dy 0",
        "spaceship: period 4, dx 1, dy 1",
      ]),
  }),
  name: "Kinds of pattern",
};
