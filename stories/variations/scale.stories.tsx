import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { DeepTime as DeepTimeDemo } from "../snippets/deep-time";
import deepTimeSource from "../snippets/deep-time.tsx?raw";
import { MillionCells as MillionCellsDemo } from "../snippets/million-cells";
import millionCellsSource from "../snippets/million-cells.tsx?raw";
import { boardsIn, eventually, press, underTest } from "../support/assertions";
import { explain } from "../support/snippet";

export default { title: "Explore/Variations/Scale", id: "variations-scale" } satisfies Meta;

export const MillionCells: StoryObj = {
  parameters: explain(
    "This board has 1,024 by 1,024 cells. WebAssembly SIMD computes it, and a canvas draws it. At full speed, the game uses only part of each frame, so the page stays responsive.",
    millionCellsSource,
  ),
  render: () => <MillionCellsDemo />,
  play: underTest(async ({ canvas }) => {
    await expect(canvas.getByRole("img", { name: /1024 by 1024/ }).tagName).toBe("CANVAS");
    await expect(canvas.getByText(/generations a second/)).toBeVisible();
  }),
};

export const DeepTime: StoryObj = {
  parameters: {
    ...explain(
      "`life.jumpTo` reaches generation one billion without computing every generation in between. By then, the gun's stream of gliders is 250 million cells long, and the space filler has a quarter of a billion billion cells. The acorn settled long ago, and only its gliders still travel.",
      deepTimeSource,
    ),
    wide: true,
  },
  render: () => <DeepTimeDemo />,
  play: underTest(async ({ canvasElement }) => {
    const board = boardsIn(canvasElement)[0]!;
    await press(canvasElement, "A billion");
    await eventually(() => expect(board).toHaveAttribute("data-generation", "1000000000"));
    // Five cells every 30 generations, and the gun itself.
    await expect(Math.abs(Number(board.dataset.population) - 1e9 / 6)).toBeLessThan(100);
  }),
};
