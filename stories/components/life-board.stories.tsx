import type { Meta, StoryObj } from "@storybook/react-vite";
import { LifeBoard, type LifeBoardProps } from "react-lifeboard";
import { expect, fn } from "storybook/test";
import { boardsIn, drawnCells, eventually, underTest } from "../support/assertions";
import { BOARD_ARG_TYPES, number, text, type BoardArgs } from "../support/board-args";
import { embedSnippet, explain, storySoup } from "../support/snippet";

export default {
  title: "Components/LifeBoard",
  component: LifeBoard,
  tags: ["autodocs"],
  argTypes: {
    ...BOARD_ARG_TYPES,
    margin: number,
    autoPlay: { control: "boolean" },
    pattern: {
      ...text,
      table: { type: { summary: "PatternName | string | Rows | Pattern | World" } },
    },
    life: { control: false },
    labels: { control: false },
  },
} satisfies Meta<LifeBoardProps>;

type Story = StoryObj<BoardArgs & Pick<LifeBoardProps, "onError">>;

export const Standalone: Story = {
  args: { pattern: "pulsar", speed: 3 },
  parameters: explain(
    "It holds its own game, fills its container's width, and plays once it has been seen.",
    embedSnippet,
  ),
  play: underTest(({ canvas }) =>
    expect(canvas.getByRole("img", { name: /pulsar/ })).toBeVisible(),
  ),
};

export const StillPicture: Story = {
  args: { pattern: "gosper-glider-gun", startAt: 90, autoPlay: false, cellSize: 10 },
  parameters: explain(
    "With `autoPlay={false}` a board has no button and never plays. If it also needs no interaction, `LifeFigure` is lighter.",
    embedSnippet,
  ),
  play: underTest(async ({ canvas, canvasElement }) => {
    await expect(boardsIn(canvasElement)[0]).toHaveAttribute("data-generation", "90");
    await expect(canvas.queryByRole("button")).toBeNull();
  }),
};

export const TextPicture: Story = {
  args: { pattern: ".O.\n..O\nOOO", width: 15, height: 9, autoPlay: false },
  parameters: explain(
    "`pattern` also takes rows of `.` and `O`, or the text of any pattern file.",
    embedSnippet,
  ),
  play: underTest(({ canvasElement }) =>
    expect(drawnCells(boardsIn(canvasElement)[0]!)).toEqual([
      [7, 3],
      [8, 4],
      [6, 5],
      [7, 5],
      [8, 5],
    ]),
  ),
};

export const Soft: Story = {
  args: {
    pattern: storySoup({ width: 60, height: 36 }),
    cellShape: "round",
    grid: false,
    trail: true,
  },
  parameters: explain(
    "Round cells, no grid, and a trail in which the dead fade out.",
    embedSnippet,
  ),
  play: underTest(({ canvasElement }) =>
    expect(canvasElement.querySelector("[stroke-linecap=round]")).not.toBeNull(),
  ),
};

export const CanvasRenderer: Story = {
  args: { pattern: "pulsar", speed: 3, renderer: "canvas" },
  parameters: explain(
    "Boards of more than 16,384 cells move to a canvas by themselves. It has the same theme and cameras.",
    embedSnippet,
  ),
  play: underTest(({ canvas }) => expect(canvas.getByRole("img").tagName).toBe("CANVAS")),
};

export const BadInput: Story = {
  args: { pattern: "pulsr", onError: fn() },
  parameters: explain(
    "Bad props show their message in place of the board, and call `onError`. The page lives on.",
    embedSnippet,
  ),
  play: underTest(async ({ canvas, args }) => {
    await expect(canvas.getByRole("alert")).toHaveTextContent("pulsar");
    await eventually(() =>
      expect(args.onError).toHaveBeenCalledWith(
        expect.objectContaining({ code: "unknown-pattern" }),
      ),
    );
  }),
};
