import type { Meta, StoryObj } from "@storybook/react-vite";
import { PopulationChart, type PopulationChartProps } from "react-lifeboard";
import { expect } from "storybook/test";
import { Census } from "../snippets/census";
import source from "../snippets/census.tsx?raw";
import { fromTheStart, underTest } from "../support/assertions";
import { explain } from "../support/snippet";

const MANUAL = `
The population of any \`life\` since its last load, in the board's colours.

- It plots every generation since it was mounted, and computes those between two frames again. Where that would take over about 5 ms a frame, it leaves them out and says "sampled". A jump is a dotted line.
- It keeps at most 400 points however long the game runs, and among them the peaks and troughs.
- Going back, undoing and resetting take the later points away.
- Screen readers get the range of generations, and the present, lowest and highest population.
`;

export default {
  title: "Components/PopulationChart",
  component: PopulationChart,
  tags: ["autodocs"],
  argTypes: { life: { control: false }, height: { control: "number" } },
  parameters: { docs: { description: { component: MANUAL } } },
} satisfies Meta<typeof PopulationChart>;

export const Methuselah: StoryObj<Omit<PopulationChartProps, "life">> = {
  parameters: explain(
    "The five cells of the R-pentomino peak at 319 in generation 821, and settle at 116 in generation 1,103.",
    source,
  ),
  render: (props) => <Census {...props} />,
  play: underTest(({ canvas, canvasElement }) =>
    fromTheStart(canvasElement, async (step) => {
      for (let generation = 0; generation < 4; generation++) await step(1);
      await expect(canvas.getByRole("img", { name: /^Population chart/ })).toHaveAccessibleName(
        "Population chart, generations 0 to 4: now 8, lowest 5, highest 9",
      );
    }),
  ),
};
