import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { underTest } from "../support/assertions";
import { Playground as Page } from "./playground";

export default {
  title: "Explore/Playground",
  id: "playground",
  parameters: { layout: "fullscreen" },
} satisfies Meta;

export const Playground: StoryObj = {
  render: () => <Page />,
  // The test changes nothing, because the page may have been opened from a share link.
  play: underTest(async ({ canvas }) => {
    await expect(canvas.getByRole("application", { name: "Game of Life editor" })).toBeVisible();
    await expect(canvas.getByRole("img", { name: /^Population chart/ })).toBeVisible();
    await expect(canvas.getByTitle(/on an infinite board/)).not.toBeEmptyDOMElement();
  }),
};
