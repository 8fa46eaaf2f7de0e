import type { Meta, StoryObj } from "@storybook/react-vite";
import { Brush, Highlight, LifeBoard, NeighborCounts, PanZoom } from "react-lifeboard";
import { expect, fireEvent } from "storybook/test";
import { Minimap as MinimapDemo } from "../snippets/chosen-view";
import minimapSource from "../snippets/chosen-view.tsx?raw";
import { Labelled } from "../snippets/labelled";
import labelledSource from "../snippets/labelled.tsx?raw";
import { OwnChild } from "../snippets/own-child";
import ownChildSource from "../snippets/own-child.tsx?raw";
import { boardsIn, eventually, underTest } from "../support/assertions";
import { BOARD_ARG_TYPES, type BoardArgs } from "../support/board-args";
import { embedSnippetWith, explain } from "../support/snippet";

export default {
  title: "Manual/Components/Children",
  id: "components-children",
  component: Highlight,
} satisfies Meta;

export const Highlights: StoryObj = {
  parameters: explain(
    "`Highlight` marks an area or a list of cells. You can also add any SVG shape as a child.",
    labelledSource,
  ),
  render: () => <Labelled />,
  play: underTest(({ canvas }) =>
    expect(canvas.getAllByRole("note").map((note) => note.textContent)).toEqual(["Eater", "Block"]),
  ),
};

const BOARD_ONLY = { controls: { include: Object.keys(BOARD_ARG_TYPES) } };

export const Counts: StoryObj<BoardArgs> = {
  args: { pattern: "toad", view: "tight", speed: 1 },
  argTypes: BOARD_ARG_TYPES,
  parameters: {
    ...explain(
      "`NeighborCounts` shows in each cell how many of its neighbors are alive.",
      embedSnippetWith("<NeighborCounts />"),
    ),
    ...BOARD_ONLY,
  },
  render: (args) => (
    <LifeBoard {...args}>
      <NeighborCounts />
    </LifeBoard>
  ),
  play: underTest(({ canvas }) =>
    eventually(() => expect(canvas.getAllByText("3").length).toBeGreaterThan(3)),
  ),
};

export const Navigation: StoryObj<BoardArgs> = {
  args: { pattern: "acorn", startAt: 400, speed: 20, colorBy: "age" },
  argTypes: BOARD_ARG_TYPES,
  parameters: {
    ...explain(
      "`PanZoom` lets users drag to pan, and pinch or double-click to zoom. While the board has the focus, the mouse wheel, the arrow keys, plus, minus and 0 work too.",
      embedSnippetWith("<PanZoom />"),
    ),
    ...BOARD_ONLY,
  },
  render: (args) => (
    <LifeBoard {...args}>
      <PanZoom />
    </LifeBoard>
  ),
  play: underTest(async ({ canvas }) => {
    await fireEvent.click(await canvas.findByRole("button", { name: "Zoom in" }));
    const reset = canvas.getByRole("button", { name: "Reset the view" });
    await eventually(() => expect(reset).not.toHaveAttribute("aria-disabled"));
  }),
};

export const Sprinkling: StoryObj<BoardArgs> = {
  args: { width: 60, height: 36, trail: true },
  argTypes: BOARD_ARG_TYPES,
  parameters: {
    ...explain(
      "Drag over the board to add random cells. On a touch screen, tap the board first. Without `mode`, a `Brush` toggles single cells.",
      embedSnippetWith('<Brush mode="sprinkle" />'),
    ),
    ...BOARD_ONLY,
  },
  render: (args) => (
    <LifeBoard {...args}>
      <Brush mode="sprinkle" />
    </LifeBoard>
  ),
  play: underTest(async ({ canvas, canvasElement }) => {
    await fireEvent.keyDown(await canvas.findByRole("application"), { key: " " });
    await expect(boardsIn(canvasElement)[0]).not.toHaveAttribute("data-population", "0");
  }),
};

export const Minimap: StoryObj = {
  parameters: explain(
    "`view` and `onViewChange` let you keep the view in your own state. Drag the large board, or click the small board. On a touch screen, tap the large board before you drag it.",
    minimapSource,
  ),
  render: () => <MinimapDemo />,
  play: underTest(async ({ canvas }) => {
    await eventually(() => expect(canvas.getAllByRole("application")).toHaveLength(2));
    const [large, small] = canvas.getAllByRole("application") as [HTMLElement, HTMLElement];
    for (let moves = 0; moves < 45; moves++) await fireEvent.keyDown(small, { key: "ArrowLeft" });
    await fireEvent.keyDown(small, { key: " " });
    await eventually(() =>
      expect(large.querySelector("[data-overlay] > svg")).toHaveAttribute("viewBox", "0 20 30 20"),
    );
  }),
};

export const YourOwn: StoryObj = {
  parameters: explain(
    "Write your own child with the `useBoard` hook, which the built-in children use too.",
    ownChildSource,
  ),
  render: () => <OwnChild />,
  play: underTest(({ canvasElement }) =>
    expect(canvasElement.querySelector("circle")).toHaveAttribute("r", "1"),
  ),
};
