import type { Meta, StoryObj } from "@storybook/react-vite";
import { LifeFigure, type LifeFigureProps } from "react-lifeboard";
import { expect } from "storybook/test";
import { boardsIn, underTest } from "../support/assertions";
import { BOARD_ARG_TYPES, number, text } from "../support/board-args";
import { componentSnippet, explain } from "../support/snippet";

const { rule, edges, width, height, startAt, speed, cellShape, cellGap, colorBy, trail } =
  BOARD_ARG_TYPES;

export default {
  title: "Manual/Components/LifeFigure",
  id: "components-lifefigure",
  component: LifeFigure,
  argTypes: {
    pattern: text,
    ...{ rule, edges, width, height, startAt, speed, cellShape, cellGap, colorBy, trail },
    cellSize: number,
    animate: { control: "boolean" },
    labels: { control: false },
  },
  // `LifeFigure` throws on invalid props, and a control's value is often invalid while it is being
  // typed.
  render: function Figure(args) {
    try {
      return LifeFigure(args);
    } catch (error) {
      return <p role="alert">{(error as Error).message}</p>;
    }
  },
} satisfies Meta<LifeFigureProps>;

type Story = StoryObj<LifeFigureProps>;

const snippet = componentSnippet("LifeFigure");

const expectFrames = (count: number) =>
  underTest(({ canvasElement }: { canvasElement: HTMLElement }) =>
    expect(canvasElement.querySelectorAll(".life-figure-window g > svg")).toHaveLength(count),
  );

export const Still: Story = {
  args: { pattern: "glider", startAt: 2, view: "tight", cellSize: 16 },
  parameters: explain("By default, a figure is a still picture of one generation.", snippet),
  play: underTest(({ canvasElement }) =>
    expect(boardsIn(canvasElement)[0]).toHaveAttribute("data-generation", "2"),
  ),
};

export const Oscillator: Story = {
  args: { pattern: "pulsar", animate: true, speed: 3 },
  parameters: explain(
    "An oscillator is a pattern that repeats after a number of generations, called its period. `animate` plays one period in a loop, using only CSS.",
    snippet,
  ),
  play: expectFrames(3),
};

export const Spaceship: Story = {
  args: { pattern: "spaceship", animate: true, speed: 6, cellShape: "rounded", trail: true },
  parameters: explain(
    "A spaceship is a pattern that moves as it repeats. The view moves with the spaceship, so the animation loops without a jump.",
    snippet,
  ),
  play: expectFrames(4),
};

export const Highlights: Story = {
  args: {
    pattern: "gosper-glider-gun",
    animate: true,
    highlights: [
      { area: { x: 14, y: 18, width: 2, height: 2 }, label: "Block" },
      { area: { x: 37, y: 24, width: 14, height: 11 }, label: "Gliders", labelSide: "below" },
    ],
  },
  parameters: explain(
    "`highlights` marks and labels areas. The labels keep their size when the figure scales.",
    snippet,
  ),
  play: expectFrames(30),
};
