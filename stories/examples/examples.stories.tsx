import type { Meta } from "@storybook/react-vite";
import { expect, within } from "storybook/test";
import { Explorer } from "../snippets/explorer";
import explorerSource from "../snippets/explorer.tsx?raw";
import { boardsIn, drawnCells, fromTheStart, generationOf, underTest } from "../support/assertions";
import type { BoardArgs } from "../support/board-args";
import { explain } from "../support/snippet";
import { playerStory, type BoardStory } from "../support/story-kinds";

export default { title: "Examples" } satisfies Meta;

const stillLife = (pattern: string, cells: number, text: string) =>
  playerStory({
    args: { pattern, speed: 2 },
    text,
    check: (_, canvas) =>
      fromTheStart(canvas, async (step) => {
        const board = boardsIn(canvas)[0]!;
        const before = drawnCells(board);
        await expect(before).toHaveLength(cells);
        await step(1);
        await expect(drawnCells(board)).toEqual(before);
      }),
  });

/** Asserts that the drawn cells come back after a period, and no sooner, moved by so much. */
const repeating = (args: BoardArgs, period: number, [dx, dy]: [number, number], text: string) =>
  playerStory({
    args,
    text,
    check: (_, canvas) =>
      fromTheStart(canvas, async (step) => {
        const board = boardsIn(canvas)[0]!;
        const expected = drawnCells(board).map(([x, y]) => [x + dx, y + dy]);
        // A shorter period would divide this one.
        for (let generation = 1; generation < period; generation++) {
          if (period % generation) continue;
          await step(generation - generationOf(board));
          await expect(drawnCells(board)).not.toEqual(expected);
        }
        await step(period - generationOf(board));
        await expect(drawnCells(board)).toEqual(expected);
      }),
  });

export const Block = stillLife(
  "block",
  4,
  "The counter runs, and nothing else changes: each of the four cells has three neighbours, and no empty cell has.",
);

export const Beehive = stillLife(
  "beehive",
  6,
  "Six cells with two neighbours each. It is as still as the block, however long you watch.",
);

export const Blinker = repeating(
  { pattern: "blinker", speed: 2 },
  2,
  [0, 0],
  "Watch the counter: the line lies flat on even generations and stands up on odd ones.",
);

export const Pulsar = repeating(
  { pattern: "pulsar", speed: 3 },
  3,
  [0, 0],
  "It swells from 48 cells to 56 and 72, and is back where it began every third generation.",
);

export const Reflector = repeating(
  { pattern: "reflector", speed: 15 },
  60,
  [0, 0],
  "Follow the glider in the middle. Each pentadecathlon turns it round, and the round trip takes 60 generations.",
);

export const Glider = repeating(
  { pattern: "glider", trail: true },
  4,
  [1, 1],
  "Every four generations it is itself again, one cell down and to the right. Start and stop it, and see it leave one side of the torus and enter the other.",
);

export const Spaceship = repeating(
  { pattern: "spaceship", trail: true },
  4,
  [2, 0],
  "The lightweight spaceship flies two cells sideways in four generations, twice the glider's pace, and wraps round the torus.",
);

export const AllTogether: BoardStory = {
  parameters: {
    ...explain(
      "One `useLife` holds the game. The picker, board, controls and counter each take it as `life`.",
      explorerSource,
    ),
    wide: true,
  },
  render: () => <Explorer />,
  play: underTest(async ({ canvasElement }) => {
    const canvas = within(canvasElement);
    for (const name of ["Glider", "Pulsar"]) {
      canvas.getByRole("radio", { name }).click();
      await expect(await canvas.findByRole("img", { name: new RegExp(name, "i") })).toBeVisible();
      await expect(canvas.getByRole("radio", { name })).toBeChecked();
    }
  }),
};
