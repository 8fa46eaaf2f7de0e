import type { Meta, StoryObj } from "@storybook/react-vite";
import { PatternPicker, type PatternPickerProps } from "react-lifeboard";
import { catalogue } from "react-lifeboard/core";
import { expect, fn, userEvent } from "storybook/test";
import { OwnPatterns } from "../snippets/own-patterns";
import ownPatternsSource from "../snippets/own-patterns.tsx?raw";
import { underTest } from "../support/assertions";
import { someOf, text } from "../support/board-args";
import { componentSnippet, explain } from "../support/snippet";

export default {
  title: "Manual/Components/PatternPicker",
  id: "components-patternpicker",
  component: PatternPicker,
  // A picker reads `defaultValue` only when it mounts, so the key remounts it when that control
  // changes.
  decorators: [(Story, { args }) => <Story key={args.defaultValue} />],
  argTypes: {
    life: { control: false },
    labels: { control: false },
    patterns: someOf(...catalogue.map(({ name }) => name)),
    value: text,
    defaultValue: text,
  },
} satisfies Meta<PatternPickerProps>;

type Story = StoryObj<PatternPickerProps>;

const source = componentSnippet("PatternPicker");

export const WholeCatalogue: Story = {
  args: { defaultValue: "beehive" },
  parameters: explain(
    "Without `value`, the picker keeps the selected pattern in its own state. A long list gets a search field and a filter by kind.",
    source,
  ),
  play: underTest(async ({ canvas }) => {
    await userEvent.type(canvas.getByRole("searchbox"), "lwss");
    await expect(canvas.getAllByRole("radio")).toHaveLength(1);
    await userEvent.clear(canvas.getByRole("searchbox"));
    await expect(canvas.getByRole("radio", { name: "Beehive" })).toBeChecked();
  }),
};

export const Narrowed: Story = {
  args: {
    patterns: ["blinker", "toad", "beacon", "pulsar"],
    defaultValue: "blinker",
    onChange: fn(),
  },
  parameters: explain(
    "The list is one tab stop. The arrow keys, Home and End change the selection, as in a group of radio buttons.",
    source,
  ),
  play: underTest(async ({ canvas, args }) => {
    canvas.getByRole("radio", { name: "Blinker" }).focus();
    await userEvent.keyboard("{ArrowRight}");
    await expect(args.onChange).toHaveBeenLastCalledWith("toad", expect.anything());
  }),
};

export const WithYourOwn: Story = {
  parameters: explain(
    "With `life`, the picker loads the selected pattern into that game. Your own entries can use any value that a board's `pattern` prop accepts.",
    ownPatternsSource,
  ),
  render: () => <OwnPatterns />,
  play: underTest(async ({ canvas }) => {
    await userEvent.click(canvas.getByRole("radio", { name: "Row of ten" }));
    await expect(canvas.getByRole("radio", { name: "Row of ten" })).toBeChecked();
    await expect(canvas.getByRole("img", { name: /endless plane/ })).toBeVisible();
  }),
};
