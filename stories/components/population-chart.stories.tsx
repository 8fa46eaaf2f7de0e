import type { Meta, StoryObj } from "@storybook/react-vite";
import { PopulationChart, type PopulationChartProps } from "react-lifeboard";
import { expect } from "storybook/test";
import { Census } from "../snippets/census";
import source from "../snippets/census.tsx?raw";
import { fromTheStart, underTest } from "../support/assertions";
import { explain } from "../support/snippet";

export default {
  title: "Manual/Components/PopulationChart",
  id: "components-populationchart",
  component: PopulationChart,
  argTypes: { life: { control: false }, height: { control: "number" } },
} satisfies Meta<typeof PopulationChart>;

export const Methuselah: StoryObj<Omit<PopulationChartProps, "life">> = {
  parameters: explain(
    "A methuselah is a small pattern that takes a long time to settle. The R-pentomino starts with 5 cells, peaks at 319 in generation 821, and settles at 116 in generation 1,103.",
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
