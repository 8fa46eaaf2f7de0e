import type { Meta } from "@storybook/react-vite";
import { expect, within } from "storybook/test";
import { Explorer } from "../snippets/explorer";
import explorerSource from "../snippets/explorer.tsx?raw";
import { boardsIn, drawnCells, fromTheStart, generationOf, underTest } from "../support/assertions";
import type { BoardArgs } from "../support/board-args";
import { explain } from "../support/snippet";
import { playerStory, type BoardStory } from "../support/story-kinds";

export default { title: "Explore/Examples", id: "examples" } satisfies Meta;

const stillLifeStory = (pattern: string, cells: number, text: string) =>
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

/**
 * Returns a story whose test expects the drawn cells to return after `period` generations and no
 * sooner, moved by `dx` and `dy`.
 */
const repeatingStory = (
  args: BoardArgs,
  period: number,
  [dx, dy]: [number, number],
  text: string,
) =>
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

export const Block = stillLifeStory(
  "block",
  4,
  "The block is a still life, which is a pattern that never changes. Each of its four cells has three live neighbors and survives. No dead cell has three, so no cell is born.",
);

export const Beehive = stillLifeStory(
  "beehive",
  6,
  "The beehive is a still life, which is a pattern that never changes. Each of its six cells has two live neighbors.",
);

export const Blinker = repeatingStory(
  { pattern: "blinker", speed: 2 },
  2,
  [0, 0],
  "The blinker is an oscillator, which is a pattern that repeats. It is horizontal in even generations and vertical in odd generations.",
);

export const Pulsar = repeatingStory(
  { pattern: "pulsar", speed: 3 },
  3,
  [0, 0],
  "The pulsar is an oscillator with period 3, which means that it repeats every three generations. It has 48 cells, then 56, and then 72.",
);

export const Reflector = repeatingStory(
  { pattern: "reflector", speed: 15 },
  60,
  [0, 0],
  "Watch the glider, which is the small moving pattern in the middle. The two oscillators at the sides, called pentadecathlons, each send it back. A round trip takes 60 generations.",
);

export const Glider = repeatingStory(
  { pattern: "glider", trail: true },
  4,
  [1, 1],
  "The glider returns to its shape every four generations, one cell down and one to the right. This board is a torus: a glider that leaves on one side enters on the opposite side.",
);

export const Spaceship = repeatingStory(
  { pattern: "spaceship", trail: true },
  4,
  [2, 0],
  "A spaceship is a pattern that moves as it repeats. This one, the lightweight spaceship, moves two cells sideways in four generations, which is twice as fast as a glider.",
);

export const AllTogether: BoardStory = {
  parameters: {
    ...explain(
      "One `useLife` call holds the game. The picker, the board, the controls and the counter each receive it as their `life` prop.",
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
