import type { StoryObj } from "@storybook/react-vite";
import { createWorld, type World } from "react-lifeboard/core";
import { expectShown, boardsIn, underTest } from "./assertions";
import { BOARD_ARG_TYPES, type BoardArgs } from "./board-args";
import { Comparison, type Panel } from "./comparison";
import { Player } from "./player";
import { embedSnippet, explain, playerSnippet } from "./snippet";

export type BoardStory = StoryObj<BoardArgs>;

interface PlayerStory {
  text: string;
  args: BoardArgs;
  /** Asserts what the caption claims. It receives the story's first world. */
  check(world: World, canvas: HTMLElement): Promise<void>;
}

/** A story of one board with its controls. */
export const playerStory = ({ text, args, check }: PlayerStory): BoardStory => ({
  args,
  argTypes: BOARD_ARG_TYPES,
  parameters: explain(text, playerSnippet),
  render: (current) => <Player {...current} />,
  play: underTest(async ({ canvasElement }) => {
    const world = createWorld(args);
    await expectShown(boardsIn(canvasElement)[0]!, world, args.colorBy);
    await check(world, canvasElement);
  }),
});

interface ComparisonStory {
  text: string;
  panels: readonly Panel[];
  minWidth?: number;
  /**
   * Asserts what the caption claims. `worldOf` returns the first world of the panel with a given
   * title.
   */
  check(worldOf: (title: string) => World): Promise<void>;
}

/** A story of several boards side by side. */
export const comparisonStory = ({
  text,
  panels,
  minWidth,
  check,
}: ComparisonStory): BoardStory => ({
  parameters: { ...explain(text, embedSnippet(...panels.map(({ args }) => args))), wide: true },
  render: () => <Comparison panels={panels} minWidth={minWidth} />,
  play: underTest(async ({ canvasElement }) => {
    const worlds = panels.map(({ args }) => createWorld(args));
    const boards = boardsIn(canvasElement);
    for (const [index, world] of worlds.entries())
      await expectShown(boards[index]!, world, panels[index]!.args.colorBy);
    await check((title) => worlds[panels.findIndex((panel) => panel.title === title)]!);
  }),
});
