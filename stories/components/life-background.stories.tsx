import type { Meta, StoryObj } from "@storybook/react-vite";
import { LifeBackground, type LifeBackgroundProps } from "react-lifeboard";
import { expect } from "storybook/test";
import { eventually, underTest } from "../support/assertions";
import { BOARD_ARG_TYPES, number, text } from "../support/board-args";
import { componentSnippet, explain } from "../support/snippet";

const { pattern, rule, speed, cellShape, cellGap, colorBy, trail } = BOARD_ARG_TYPES;

export default {
  title: "Manual/Components/LifeBackground",
  id: "components-lifebackground",
  component: LifeBackground,
  argTypes: {
    text,
    pattern,
    rule,
    speed,
    cellSize: number,
    seed: text,
    hold: number,
    repeat: number,
    cellShape,
    cellGap,
    colorBy,
    trail,
    labels: { control: false },
  },
  parameters: { wide: true },
  render: (args) => (
    <div
      style={{
        position: "relative",
        height: 360,
        border: "1px solid var(--line)",
        borderRadius: 12,
      }}
    >
      <LifeBackground {...args} />
    </div>
  ),
  play: underTest(async ({ canvas }) => {
    await expect(canvas.queryByRole("img")).toBeNull();
    // jsdom has no layout, so a background cannot measure its box there.
    if (typeof ResizeObserver === "function")
      await eventually(() => canvas.getByRole("button", { name: /the background/ }));
  }),
} satisfies Meta<LifeBackgroundProps>;

type Story = StoryObj<LifeBackgroundProps>;

const snippet = componentSnippet("LifeBackground");

export const Plain: Story = {
  parameters: explain("Without props, the background plays random cells.", snippet),
};

export const Greeting: Story = {
  args: { text: "Ada", cellSize: 10, colorBy: "age", interactive: true, style: { opacity: 1 } },
  parameters: explain(
    "The background shows `text` for a moment, and then the letters dissolve. Move the pointer to add cells. No content lies over this background, so its opacity is 1.",
    snippet,
  ),
};
