import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { Page } from "../snippets/background";
import source from "../snippets/background.tsx?raw";
import { underTest } from "../support/assertions";
import { explain } from "../support/snippet";

export default {
  title: "Manual/Recipes/Page Background",
  id: "recipes-page-background",
} satisfies Meta;

export const PageBackground: StoryObj = {
  parameters: {
    ...explain("With `position: fixed`, the background covers the whole window.", source),
    layout: "fullscreen",
  },
  render: () => <Page />,
  play: underTest(({ canvas }) =>
    expect(canvas.getByRole("main").firstElementChild).toHaveStyle({ position: "fixed" }),
  ),
};
