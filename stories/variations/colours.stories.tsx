import type { Meta } from "@storybook/react-vite";
import { createWorld } from "react-lifeboard/core";
import { expect } from "storybook/test";
import { boardsIn, eventually, expectShown, underTest } from "../support/assertions";
import { BOARD_ARG_TYPES, type BoardArgs } from "../support/board-args";
import { Player } from "../support/player";
import { explain, playerSnippet, storyScene, storySoup } from "../support/snippet";
import type { BoardStory } from "../support/story-kinds";

export default { title: "Variations/Colours" } satisfies Meta;

/** A story that shows at least so many colours at once. */
const colourStory = (text: string, args: BoardArgs, colours: number): BoardStory => ({
  args,
  argTypes: BOARD_ARG_TYPES,
  parameters: explain(text, playerSnippet),
  render: (current) => <Player {...current} />,
  play: underTest(async ({ canvas, canvasElement }) => {
    await expectShown(boardsIn(canvasElement)[0]!, createWorld(args), args.colorBy);
    await eventually(() => {
      const layers = canvas.getByRole("img").querySelectorAll("g > path:not([d=''])");
      return expect(layers.length).toBeGreaterThanOrEqual(colours);
    });
  }),
});

export const Age = colourStory(
  "Newborn cells are amber, and cool to indigo as they last. So the fire stands out from its ash.",
  {
    pattern: storySoup({ width: 72, height: 44, seed: 4 }),
    startAt: 60,
    colorBy: "age",
    cellShape: "rounded",
    grid: false,
  },
  5,
);

export const Fate = colourStory(
  "Full cells will survive, the smaller orange ones are about to die, and each blue dot is about to be born.",
  { pattern: "pulsar", speed: 1, colorBy: "fate" },
  3,
);

export const Lineage = colourStory(
  "Each object at the start founds a family, and a newborn takes the colour of most of its parents. Four R-pentominoes contend for one torus.",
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
