import type { Meta, StoryObj } from "@storybook/react-vite";
import { LifeBoard, type LifeBoardProps } from "react-lifeboard";
import { expect, fn } from "storybook/test";
import { boardsIn, drawnCells, eventually, underTest } from "../support/assertions";
import { BOARD_ARG_TYPES, number, text, type BoardArgs } from "../support/board-args";
import { embedSnippet, explain, storySoup } from "../support/snippet";

export default {
  title: "Manual/Components/LifeBoard",
  id: "components-lifeboard",
  component: LifeBoard,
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
    "Without a `life` prop, a board runs its own game. It fills the width of its container, and starts to play when it scrolls into view.",
    embedSnippet,
  ),
  play: underTest(({ canvas }) =>
    expect(canvas.getByRole("img", { name: /pulsar/ })).toBeVisible(),
  ),
};

export const StillPicture: Story = {
  args: { pattern: "gosper-glider-gun", startAt: 90, autoPlay: false, cellSize: 10 },
  parameters: explain(
    "With `autoPlay={false}`, a board has no button and never plays. If you need no interaction either, use `LifeFigure`, which needs no JavaScript in the browser.",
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
    "`pattern` also accepts rows of `.` (dead) and `O` (alive), or the text of a pattern file.",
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
    "This board has round cells and no grid. With `trail`, cells that have died fade out gradually.",
    embedSnippet,
  ),
  play: underTest(({ canvasElement }) =>
    expect(canvasElement.querySelector("[stroke-linecap=round]")).not.toBeNull(),
  ),
};

export const CanvasRenderer: Story = {
  args: { pattern: "pulsar", speed: 3, renderer: "canvas" },
  parameters: explain(
    "A board of more than 16,384 cells uses a canvas automatically, and `renderer` lets you choose. Themes and cameras work in the same way as with SVG.",
    embedSnippet,
  ),
  play: underTest(({ canvas }) => expect(canvas.getByRole("img").tagName).toBe("CANVAS")),
};

export const BadInput: Story = {
  args: { pattern: "pulsr", onError: fn() },
  parameters: explain(
    "If a prop is invalid, the board shows an error message and calls `onError`. It does not throw, so the rest of the page keeps working.",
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
