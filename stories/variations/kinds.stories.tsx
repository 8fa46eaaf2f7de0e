import type { Meta } from "@storybook/react-vite";
import { createWorld, describePattern, identify } from "react-lifeboard/core";
import { expect } from "storybook/test";
import { comparisonStory } from "../support/story-kinds";

export default {
  title: "Explore/Variations/Kinds of pattern",
  id: "variations-kinds-of-pattern",
} satisfies Meta;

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
  "Travels and grows": {
    pattern: "blinker-puffer",
    camera: "fit",
    width: 48,
    height: 32,
    speed: 15,
    loop: 240,
  },
  Scatters: { pattern: "b-heptomino", camera: "fit", width: 48, height: 32, speed: 15, loop: 220 },
  "Dies out": { pattern: "diehard", width: 42, height: 28, speed: 15 },
  "Travels orthogonally": { pattern: "spaceship", width: 24, height: 16 },
  "Travels diagonally": { pattern: "glider", width: 18, height: 12 },
} as const;

const panels = Object.entries(EXAMPLES).map(([title, args]) => {
  const note = describePattern(identify(createWorld(args)));
  return { title, note, args: { ...args, trail: true } };
});

export const KindsOfPattern = {
  ...comparisonStory({
    text: "`identify(world)` runs a pattern on an infinite board to find out what it does, and `describePattern` writes the text under each board. The period is the number of generations in one cycle. The speed c/4 means one cell in four generations. A puffer moves and leaves cells behind.",
    minWidth: 280,
    panels,
    check: () =>
      expect(panels.map(({ note }) => note)).toEqual([
        "Still life",
        "Period 15 oscillator",
        "Period 30 gun",
        "Period 8 c/2 orthogonal puffer",
        "Scatters into separate objects after 148 generations",
        "Dies out after 130 generations",
        "c/2 orthogonal spaceship",
        "c/4 diagonal spaceship",
      ]),
  }),
  name: "Kinds of pattern",
};
