import type { Meta, StoryObj } from "@storybook/react-vite";
import { LifeBackground, type LifeBackgroundProps } from "react-lifeboard";
import { expect } from "storybook/test";
import { eventually, underTest } from "../support/assertions";
import { BOARD_ARG_TYPES, number, text } from "../support/board-args";
import { componentSnippet, explain } from "../support/snippet";

const MANUAL = `
Put it in a positioned element, and it fills that one, below its content. It scrolls with it, and covers one screenful of an element that scrolls within itself. For a long page, [fix it to the window](?path=/story/recipes-page-background--page-background).

- Cells keep their size. When the box changes, the game goes on with those that still fit.
- Where the board has gone quiet, a pinch of soup is dropped now and then, so it never dies down.
- A \`text\` is broken between words if it must be. For a word or a pattern that is still too large, cells shrink as far as 3 pixels; beyond that it is cut off.
- Screen readers get only its pause button. Under reduced motion it is a still picture, and off screen it rests.
- It is drawn at an \`opacity\` of 0.4, which \`style\` changes. \`--life-alive\` and the other [colours](?path=/docs/recipes-theming--docs) apply.
- It has to measure its box, so the server's HTML has no cells. It gives its parent \`isolation: isolate\`, to stay above that one's own background.
`;

const { pattern, rule, speed, cellShape, cellGap, colorBy, trail } = BOARD_ARG_TYPES;

export default {
  title: "Components/LifeBackground",
  component: LifeBackground,
  tags: ["autodocs"],
  argTypes: {
    text,
    pattern,
    rule,
    speed,
    cellSize: number,
    cellShape,
    cellGap,
    colorBy,
    trail,
    labels: { control: false },
  },
  parameters: { docs: { description: { component: MANUAL } }, wide: true },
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
    // Without layout, as in jsdom, there is no box to fill.
    if (typeof ResizeObserver === "function")
      await eventually(() => canvas.getByRole("button", { name: /the background/ }));
  }),
} satisfies Meta<LifeBackgroundProps>;

type Story = StoryObj<LifeBackgroundProps>;

const snippet = componentSnippet("LifeBackground");

export const Plain: Story = { parameters: explain("With no props.", snippet) };

export const Greeting: Story = {
  args: { text: "Ada", cellSize: 10, colorBy: "age", interactive: true, style: { opacity: 1 } },
  parameters: explain(
    "The text is held for a moment, and then dissolves. The pointer sows cells. With no content over it, it can be drawn at full strength.",
    snippet,
  ),
};
