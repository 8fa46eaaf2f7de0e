import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fireEvent } from "storybook/test";
import { boardsIn, eventually, underTest } from "../support/assertions";
import { explain } from "../support/snippet";
import { LifeInLife as Demo } from "./life-in-life";
import componentSource from "./life-in-life.tsx?raw";
import zoomSource from "./zoom.ts?raw";

/** The Code panel shows one file, so the imported module takes the place of its import. */
const source = componentSource.replace(/^import \{[^}]*\} from "\.\/zoom";\n/m, () => zoomSource);

export default { title: "Explore/Life in Life", id: "life-in-life" } satisfies Meta;

export const LifeInLife: StoryObj = {
  name: "Life in Life",
  parameters: {
    ...explain(
      "Life can simulate itself. Each large square is an OTCA metapixel, a machine by Brice Due that is 2,048 cells wide and behaves like one cell. All seven million cells are computed exactly, here in your browser. Drag to move, and pinch or scroll to zoom.",
      source,
    ),
    wide: true,
    needsRoom: true,
  },
  render: () => <Demo />,
  play: underTest(async ({ canvas, canvasElement }) => {
    await eventually(() => expect(boardsIn(canvasElement)).toHaveLength(1));
    await expect(Number(boardsIn(canvasElement)[0]!.dataset.population)).toBeGreaterThan(7e6);
    await fireEvent.change(canvas.getByRole("slider", { name: "Zoom" }), {
      target: { value: 1000 },
    });
    await expect(canvas.getByText(/Kok's galaxy/)).toBeVisible();
  }),
};
