import type { Meta, StoryObj } from "@storybook/react-vite";
import { Highlight, LifeBoard } from "react-lifeboard";
import { expect } from "storybook/test";
import { boardsIn, drawnCells, underTest } from "../support/assertions";
import { Figure, Tiles } from "../support/comparison";
import { attributesOf, explain } from "../support/snippet";

export default { title: "Explore/The rules", id: "the-rules" } satisfies Meta;

const RULES = [
  {
    title: "Birth",
    note: "A dead cell with exactly three live neighbors becomes alive.",
    pattern: "O.O\n...\n.O.",
  },
  {
    title: "Loneliness",
    note: "A live cell with fewer than two live neighbors dies.",
    pattern: "O..\n.O.\n...",
  },
  {
    title: "Survival",
    note: "A live cell with two or three live neighbors stays alive.",
    pattern: "O..\n.O.\n..O",
  },
  {
    title: "Overcrowding",
    note: "A live cell with more than three live neighbors dies.",
    pattern: "O.O\n.O.\nO.O",
  },
];

const BOARD = { edges: "dead", width: 5, height: 5, autoPlay: false } as const;

const SOURCE = `import { Highlight, LifeBoard } from "react-lifeboard";

export const Birth = () =>
  [0, 1].map((startAt) => (
    <LifeBoard key={startAt} startAt={startAt}${attributesOf({ pattern: RULES[0]!.pattern, ...BOARD })}>
      <Highlight cells={[[2, 2]]} />
    </LifeBoard>
  ));`;

export const TheRules: StoryObj = {
  name: "The rules",
  parameters: explain(
    "Each cell is alive or dead, and has eight neighbors. In each step, called a generation, four rules change all cells at once. Watch the marked cell: each picture on the right is computed from the picture on its left.",
    SOURCE,
  ),
  render: () => (
    <Tiles minWidth={280}>
      {RULES.map(({ title, note, pattern }) => (
        <Figure key={title} title={title} note={note}>
          <div className="rule-pair">
            <LifeBoard pattern={pattern} {...BOARD}>
              <Highlight cells={[[2, 2]]} />
            </LifeBoard>
            <span aria-hidden>→</span>
            <LifeBoard pattern={pattern} {...BOARD} startAt={1}>
              <Highlight cells={[[2, 2]]} />
            </LifeBoard>
          </div>
        </Figure>
      ))}
    </Tiles>
  ),
  play: underTest(async ({ canvasElement }) => {
    const middles = boardsIn(canvasElement).map((board) =>
      Number(drawnCells(board).some(([x, y]) => x === 2 && y === 2)),
    );
    await expect(middles).toEqual([0, 1, 1, 0, 1, 1, 1, 0]);
  }),
};
