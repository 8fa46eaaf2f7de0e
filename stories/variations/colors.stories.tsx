import type { Meta } from "@storybook/react-vite";
import { createWorld } from "react-lifeboard/core";
import { expect } from "storybook/test";
import { boardsIn, eventually, expectShown, underTest } from "../support/assertions";
import { BOARD_ARG_TYPES, type BoardArgs } from "../support/board-args";
import { Player } from "../support/player";
import { explain, playerSnippet, storyScene, storySoup } from "../support/snippet";
import type { BoardStory } from "../support/story-kinds";

export default { title: "Explore/Variations/Colors", id: "variations-colors" } satisfies Meta;

/** Returns a story whose test expects at least `minColors` colors at once. */
const colorStory = (text: string, args: BoardArgs, minColors: number): BoardStory => ({
  args,
  argTypes: BOARD_ARG_TYPES,
  parameters: explain(text, playerSnippet),
  render: (current) => <Player {...current} />,
  play: underTest(async ({ canvas, canvasElement }) => {
    await expectShown(boardsIn(canvasElement)[0]!, createWorld(args), args.colorBy);
    await eventually(() => {
      const layers = canvas.getByRole("img").querySelectorAll("g > path:not([d=''])");
      return expect(layers.length).toBeGreaterThanOrEqual(minColors);
    });
  }),
});

export const Age = colorStory(
  "New cells are amber, and turn indigo as they get older. Active areas therefore stand out from areas that have settled.",
  {
    pattern: storySoup({ width: 72, height: 44, seed: 4 }),
    startAt: 60,
    colorBy: "age",
    cellShape: "rounded",
    grid: false,
  },
  5,
);

export const Fate = colorStory(
  "Full-size cells will survive the next step. The smaller orange cells will die, and each blue dot marks a cell that will be born.",
  { pattern: "pulsar", speed: 1, colorBy: "fate" },
  3,
);

export const Lineage = colorStory(
  "Each starting object has its own color, and a new cell takes the most common color of its live neighbors. Here, four patterns of five cells compete for one board.",
  {
    pattern: storyScene(
      [0, 1, 2, 3].map((turn) => ({
        pattern: "r-pentomino",
        x: 20 + 41 * (turn % 2),
        y: 12 + 25 * (turn >> 1),
        rotate: 90 * turn,
      })),
    ),
    edges: "torus",
    width: 84,
    height: 52,
    startAt: 60,
    speed: 15,
    colorBy: "lineage",
    cellShape: "round",
    grid: false,
  },
  2,
);
