import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { Members } from "../snippets/avatar";
import source from "../snippets/avatar.tsx?raw";
import { boardsIn, underTest } from "../support/assertions";
import { explain } from "../support/snippet";

export default { title: "Manual/Recipes/Avatars", id: "recipes-avatars" } satisfies Meta;

export const Avatars: StoryObj = {
  parameters: explain(
    "Each name is the seed of a small soup, which is mirrored. A still `LifeFigure` has no state, timer or observer, so a list of 200 costs nothing once it is drawn.",
    source,
  ),
  render: () => <Members />,
  play: underTest(({ canvasElement }) =>
    expect(
      boardsIn(canvasElement).filter(({ dataset }) => dataset.population !== "0"),
    ).toHaveLength(200),
  ),
};
