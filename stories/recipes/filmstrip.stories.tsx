import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { Filmstrip as Strip } from "../snippets/filmstrip";
import source from "../snippets/filmstrip.tsx?raw";
import { boardsIn, underTest } from "../support/assertions";
import { explain } from "../support/snippet";

export default { title: "Manual/Recipes/Filmstrip", id: "recipes-filmstrip" } satisfies Meta;

export const Filmstrip: StoryObj = {
  parameters: explain(
    "Each picture is a `LifeFigure`, so the page needs no JavaScript. The gray square marks where the glider started.",
    source,
  ),
  render: () => <Strip />,
  play: underTest(({ canvasElement }) =>
    expect(
      boardsIn(canvasElement)
        .map(({ dataset }) => dataset.generation)
        .join(),
    ).toBe("0,1,2,3,4"),
  ),
};
