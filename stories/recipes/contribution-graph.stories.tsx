import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { ContributionGraph as Graph } from "../snippets/contribution-graph";
import source from "../snippets/contribution-graph.tsx?raw";
import { underTest } from "../support/assertions";
import { explain } from "../support/snippet";

export default {
  title: "Manual/Recipes/Contribution Graph",
  id: "recipes-contribution-graph",
} satisfies Meta;

export const ContributionGraph: StoryObj = {
  parameters: {
    ...explain(
      "This board looks like a year of activity, with 53 weeks of seven days. To show real data, pass seven rows of 0 and 1 as `pattern`.",
      source,
    ),
    wide: true,
  },
  render: () => <Graph />,
  play: underTest(({ canvas }) => {
    const tiles = canvas.getByRole("img").querySelector("g > path")!.getAttribute("d")!;
    return expect(tiles.match(/M/g)).toHaveLength(53 * 7);
  }),
};
