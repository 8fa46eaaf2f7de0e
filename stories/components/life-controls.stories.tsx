import type { Meta, StoryObj } from "@storybook/react-vite";
import {
  GenerationCounter,
  LifeBoard,
  LifeControls,
  useLife,
  type LifeControlsProps,
} from "react-lifeboard";
import { expect } from "storybook/test";
import { boardsIn, eventually, generationOf, press, underTest } from "../support/assertions";
import { someOf } from "../support/board-args";
import { attributesOf, explain } from "../support/snippet";

type Args = Omit<LifeControlsProps, "life">;

function Example(args: Args) {
  const life = useLife({ pattern: "acorn", width: 80, height: 40 });
  return (
    <div className="stack">
      <LifeControls {...args} life={life} />
      <LifeBoard life={life} />
      <GenerationCounter life={life} showPopulation />
    </div>
  );
}

const source = (
  args: object,
) => `import { LifeBoard, LifeControls, useLife } from "react-lifeboard";

export function Example() {
  const life = useLife({ pattern: "acorn", width: 80, height: 40 });
  return (
    <>
      <LifeControls life={life}${attributesOf(args)} />
      <LifeBoard life={life} />
    </>
  );
}`;

export default {
  title: "Manual/Components/LifeControls",
  id: "components-lifecontrols",
  component: LifeControls,
  render: (args) => <Example {...args} />,
  argTypes: {
    life: { control: false },
    controls: someOf(
      "play",
      "back",
      "step",
      "rewind",
      "reset",
      "clear",
      "random",
      "undo",
      "redo",
      "speed",
      "jump",
    ),
    maxSpeed: { control: "select", options: [60, 5000, 1_000_000] },
    labels: { control: false },
  },
} satisfies Meta<LifeControlsProps>;

export const Everything: StoryObj<Args> = {
  parameters: explain(
    "Type `1e9` into the field to jump to generation one billion. A long jump shows its progress, and you can cancel it.",
    source,
  ),
  play: underTest(async ({ canvasElement }) => {
    const board = boardsIn(canvasElement)[0]!;
    await press(canvasElement, "Step");
    await eventually(() => expect(generationOf(board)).toBe(1));
    await press(canvasElement, "Back");
    await eventually(() => expect(generationOf(board)).toBe(0));
  }),
};

export const Chosen: StoryObj<Args> = {
  args: { controls: ["play", "step", "reset"] },
  parameters: explain(
    "The `controls` prop chooses which controls appear, and in what order.",
    source,
  ),
  play: underTest(({ canvas }) => expect(canvas.getAllByRole("button")).toHaveLength(3)),
};
