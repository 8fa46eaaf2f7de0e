import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { Hero as Header } from "../snippets/hero";
import source from "../snippets/hero.tsx?raw";
import { underTest } from "../support/assertions";
import { explain } from "../support/snippet";

export default { title: "Recipes/Hero" } satisfies Meta;

export const Hero: StoryObj = {
  parameters: {
    ...explain("One line in a positioned parent. Links above it keep their clicks.", source),
    wide: true,
  },
  render: () => <Header />,
  play: underTest(({ canvas }) => expect(canvas.getByRole("link")).toBeVisible()),
};
