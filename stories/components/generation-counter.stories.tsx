import type { Meta, StoryObj } from "@storybook/react-vite";
import { GenerationCounter, type GenerationCounterProps } from "react-lifeboard";
import { expect } from "storybook/test";
import { underTest } from "../support/assertions";
import { number } from "../support/board-args";
import { componentSnippet, explain } from "../support/snippet";

export default {
  title: "Components/GenerationCounter",
  component: GenerationCounter,
  tags: ["autodocs"],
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
    "Give it a `life`, or the number itself. Its width holds steady up to 99,999.",
    source,
  ),
  play: underTest(({ canvas }) => expect(canvas.getByText("1,103")).toBeVisible()),
};

export const WithPopulation: Story = {
  args: { generation: 1e9, population: 2.5e17 },
  parameters: explain("A population beyond 2^53 is no longer exact, and says so.", source),
  play: underTest(({ canvas }) =>
    expect(canvas.getByText("≈250,000,000,000,000,000")).toBeVisible(),
  ),
};
