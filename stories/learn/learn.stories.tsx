import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { eventually, underTest } from "../support/assertions";
import { Article } from "./article";
import "./learn.css";

export default { title: "Explore/Learn", id: "learn" } satisfies Meta;

export const Learn: StoryObj = {
  parameters: { layout: "fullscreen" },
  render: () => <Article />,
  play: underTest(async ({ canvas }) => {
    await eventually(() =>
      expect(canvas.getAllByRole("application")).toHaveLength(canvas.getAllByRole("figure").length),
    );
    await expect(canvas.queryByRole("alert")).toBeNull();
    canvas.getByRole("button", { name: /^Overcrowding/ }).click();
    await canvas.findByRole("img", { name: "Next: the middle cell dies" });
  }),
};
