import type { Meta, StoryObj } from "@storybook/react-vite";
import { catalogue } from "react-lifeboard/core";
import { expect } from "storybook/test";
import { PatternPage as Page } from "../snippets/pattern-page";
import source from "../snippets/pattern-page.tsx?raw";
import { underTest } from "../support/assertions";
import { explain } from "../support/snippet";

export default { title: "Manual/Recipes/Pattern Page", id: "recipes-pattern-page" } satisfies Meta;

export const PatternPage: StoryObj = {
  parameters: explain(
    "This page shows one full cycle of a repeating pattern. Drag the slider to see each generation.",
    source,
  ),
  render: () => <Page {...catalogue.find(({ name }) => name === "pentadecathlon")!} />,
  play: underTest(({ canvas }) => expect(canvas.getByRole("slider")).toHaveAttribute("max", "14")),
};
