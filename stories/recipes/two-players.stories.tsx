import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { TwoPlayers as Game } from "../snippets/two-players";
import source from "../snippets/two-players.tsx?raw";
import { underTest } from "../support/assertions";
import { explain } from "../support/snippet";

export default { title: "Manual/Recipes/Two Players", id: "recipes-two-players" } satisfies Meta;

export const TwoPlayers: StoryObj = {
  parameters: explain(
    "Under the rule `Immigration`, each live cell has one of two colors. A new cell takes the color of most of its three live neighbors. `set` places a player's cells, and `populationOf` counts them.",
    source,
  ),
  render: () => <Game />,
  play: underTest(async ({ canvas }) => {
    await expect(canvas.getByText("Blue: 5")).toBeVisible();
    await expect(canvas.getByText("Orange: 5")).toBeVisible();
  }),
};
