import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { GunArticle } from "../snippets/gun-article";
import source from "../snippets/gun-article.tsx?raw";
import { underTest } from "../support/assertions";
import { explain } from "../support/snippet";

export default { title: "Explore/How the glider gun works", id: "glider-gun" } satisfies Meta;

export const Article: StoryObj = {
  name: "How the glider gun works",
  parameters: {
    ...explain("An article whose board follows the scroll position.", source),
    layout: "fullscreen",
    needsRoom: true,
  },
  render: () => <GunArticle />,
  play: underTest(async ({ canvas }) => {
    await canvas.findByRole("img", { name: /50 by 36/ }, { timeout: 20_000 });
    await expect(canvas.queryByRole("alert")).toBeNull();
  }),
};
