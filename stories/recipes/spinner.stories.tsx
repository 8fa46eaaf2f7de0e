import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { Spinners } from "../snippets/spinner";
import source from "../snippets/spinner.tsx?raw";
import { underTest } from "../support/assertions";
import { explain } from "../support/snippet";

export default { title: "Manual/Recipes/Loading Spinner", id: "recipes-spinner" } satisfies Meta;

export const LoadingSpinner: StoryObj = {
  parameters: explain(
    "A small `LifeFigure` sits in a line of text, and takes the text's color. This oscillator is the octagon. Under reduced motion, it stands still.",
    source,
  ),
  render: () => <Spinners />,
  play: underTest(async ({ canvas }) => {
    await expect(canvas.getAllByRole("img", { name: "Loading" })).toHaveLength(3);
    await expect(canvas.queryByRole("checkbox")).toBeNull();
  }),
};
