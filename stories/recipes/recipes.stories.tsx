import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { Background } from "../snippets/background";
import backgroundSource from "../snippets/background.tsx?raw";
import { SpielDesLebens } from "../snippets/german";
import germanSource from "../snippets/german.tsx?raw";
import { explain } from "../support/snippet";

export default { title: "Recipes" } satisfies Meta;

export const InGerman: StoryObj = {
  parameters: explain(
    "`labels` replaces every word that is shown or spoken, and `locale` sets how numbers are written.",
    germanSource,
  ),
  render: () => <SpielDesLebens />,
  async play({ canvas }) {
    await expect(canvas.getByRole("img", { name: /^Spiel des Lebens/ })).toBeVisible();
    await expect(canvas.getByRole("button", { name: "Abspielen" })).toBeVisible();
    await expect(canvas.getByText("1.200")).toBeVisible();
  },
};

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
  play: ({ canvas }) =>
    expect(canvas.getByRole("img").parentElement).toHaveStyle({ position: "fixed" }),
};
