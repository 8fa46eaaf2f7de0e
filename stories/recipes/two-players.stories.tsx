import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { TwoPlayers as Game } from "../snippets/two-players";
import source from "../snippets/two-players.tsx?raw";
import { underTest } from "../support/assertions";
import { explain } from "../support/snippet";

export default { title: "Recipes/Two Players" } satisfies Meta;

export const TwoPlayers: StoryObj = {
  parameters: explain(
    "Under the rule `Immigration`, each cell has an owner, and a newborn belongs to the owner of most of its parents. `set` places a side's cells, and `populationOf` keeps the score.",
    source,
  ),
  render: () => <Game />,
  play: underTest(async ({ canvas }) => {
    await expect(canvas.getByText("Blue: 5")).toBeVisible();
    await expect(canvas.getByText("Orange: 5")).toBeVisible();
  }),
};
