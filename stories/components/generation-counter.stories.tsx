import type { Meta, StoryObj } from "@storybook/react-vite";
import { GenerationCounter, type GenerationCounterProps } from "react-lifeboard";
import { expect } from "storybook/test";
import { underTest } from "../support/assertions";
import { number } from "../support/board-args";
import { componentSnippet, explain } from "../support/snippet";

export default {
  title: "Manual/Components/GenerationCounter",
  id: "components-generationcounter",
  component: GenerationCounter,
  argTypes: {
    life: { control: false },
    labels: { control: false },
    generation: number,
    population: number,
  },
} satisfies Meta<GenerationCounterProps>;

type Story = StoryObj<{ generation: number; population?: number }>;

const source = componentSnippet("GenerationCounter");

export const Generation: Story = {
  args: { generation: 1103 },
  parameters: explain(
    "Pass the counter a `life` from `useLife`, or a `generation` number. The counter keeps a constant width up to 99,999.",
    source,
  ),
  play: underTest(({ canvas }) => expect(canvas.getByText("1,103")).toBeVisible()),
};

export const WithPopulation: Story = {
  args: { generation: 1e9, population: 2.5e17 },
  parameters: explain(
    "The population is the number of live cells. Above 2^53 it is not exact, so the counter marks it with ≈.",
    source,
  ),
  play: underTest(({ canvas }) =>
    expect(canvas.getByText("≈250,000,000,000,000,000")).toBeVisible(),
  ),
};
