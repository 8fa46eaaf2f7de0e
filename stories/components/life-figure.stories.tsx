import type { Meta, StoryObj } from "@storybook/react-vite";
import { LifeFigure, type LifeFigureProps } from "react-lifeboard";
import { expect } from "storybook/test";
import { boardsIn, underTest } from "../support/assertions";
import { BOARD_ARG_TYPES, number, text } from "../support/board-args";
import { componentSnippet, explain } from "../support/snippet";

const DESCRIPTION = `
A still or animated picture that needs no JavaScript in the browser. The [guide to figures](?path=/docs/recipes-figures--docs) has the details and limits.
`;

const { rule, edges, width, height, startAt, speed, cellShape, cellGap, colorBy, trail } =
  BOARD_ARG_TYPES;

export default {
  title: "Components/LifeFigure",
  component: LifeFigure,
  tags: ["autodocs"],
  argTypes: {
    pattern: text,
    ...{ rule, edges, width, height, startAt, speed, cellShape, cellGap, colorBy, trail },
    cellSize: number,
    animate: { control: "boolean" },
    labels: { control: false },
  },
  parameters: { docs: { description: { component: DESCRIPTION } } },
  // A figure throws on bad props, which the controls pass through while a value is being typed.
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
    expect(canvasElement.querySelectorAll(".life-figure-strip > svg")).toHaveLength(count),
  );

export const Still: Story = {
  args: { pattern: "glider", startAt: 2, view: "tight", cellSize: 16 },
  parameters: explain("One generation, as a board would draw it.", snippet),
  play: underTest(({ canvasElement }) =>
    expect(boardsIn(canvasElement)[0]).toHaveAttribute("data-generation", "2"),
  ),
};

export const Oscillator: Story = {
  args: { pattern: "pulsar", animate: true, speed: 3 },
  parameters: explain("`animate` plays one period in a loop, with CSS alone.", snippet),
  play: expectFrames(3),
};

export const Spaceship: Story = {
  args: { pattern: "spaceship", animate: true, speed: 6, cellShape: "rounded", trail: true },
  parameters: explain(
    "The view moves along with a spaceship, so one period is a whole loop.",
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
    "`highlights` marks and names areas. Labels keep their size when the figure scales.",
    snippet,
  ),
  play: expectFrames(30),
};
