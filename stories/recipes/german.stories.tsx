import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { SpielDesLebens } from "../snippets/german";
import germanSource from "../snippets/german.tsx?raw";
import { underTest } from "../support/assertions";
import { explain } from "../support/snippet";

export default { title: "Manual/Recipes/In German", id: "recipes-in-german" } satisfies Meta;

export const InGerman: StoryObj = {
  parameters: explain(
    "`labels` replaces all visible text and all text for screen readers. `locale` sets how numbers are formatted.",
    germanSource,
  ),
  render: () => <SpielDesLebens />,
  play: underTest(async ({ canvas }) => {
    await expect(canvas.getByRole("img", { name: /^Spiel des Lebens/ })).toBeVisible();
    await expect(canvas.getByRole("button", { name: "Abspielen" })).toBeVisible();
    await expect(canvas.getByText("1.200")).toBeVisible();
  }),
};
