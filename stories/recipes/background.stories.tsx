import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { Background } from "../snippets/background";
import backgroundSource from "../snippets/background.tsx?raw";
import { underTest } from "../support/assertions";
import { explain } from "../support/snippet";

export default { title: "Recipes/Page Background" } satisfies Meta;

export const PageBackground: StoryObj = {
  parameters: {
    ...explain("A board behind the whole page.", backgroundSource),
    layout: "fullscreen",
  },
  render: () => (
    <Background>
      <main className="caption card">
        <h1>A living background</h1>
        <p>
          With <code>cover</code> the board fills the window. When the soup has burnt out,{" "}
          <code>onSettled</code> fires and the page seeds it again.
        </p>
      </main>
    </Background>
  ),
  play: underTest(({ canvas }) =>
    expect(canvas.getByRole("img").parentElement).toHaveStyle({ position: "fixed" }),
  ),
};
