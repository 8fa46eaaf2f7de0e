import type { Meta, StoryObj } from "@storybook/react-vite";
import { LifeTimeline } from "react-lifeboard";
import { expect, fireEvent } from "storybook/test";
import { Diehard as Demo } from "../snippets/timeline";
import source from "../snippets/timeline.tsx?raw";
import { boardsIn, eventually, underTest } from "../support/assertions";
import { explain } from "../support/snippet";

export default {
  title: "Manual/Components/LifeTimeline",
  id: "components-lifetimeline",
  component: LifeTimeline,
  argTypes: { life: { control: false } },
} satisfies Meta<typeof LifeTimeline>;

export const Diehard: StoryObj = {
  parameters: explain(
    "The diehard is a pattern whose last cells die in generation 130. Drag the slider to see any generation.",
    source,
  ),
  render: () => <Demo />,
  play: underTest(async ({ canvas, canvasElement }) => {
    for (const [value, population] of [
      [130, "0"],
      [0, "7"],
    ]) {
      await fireEvent.change(canvas.getByRole("slider"), { target: { value } });
      await eventually(() =>
        expect(boardsIn(canvasElement)[0]).toHaveAttribute("data-population", population),
      );
    }
  }),
};
