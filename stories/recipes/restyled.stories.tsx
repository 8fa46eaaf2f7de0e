import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fireEvent } from "storybook/test";
import { Arcade } from "../snippets/restyled";
import source from "../snippets/restyled.tsx?raw";
import { boardsIn, press, underTest } from "../support/assertions";
import { explain } from "../support/snippet";

export default {
  title: "Manual/Recipes/Another Design",
  id: "recipes-another-design",
} satisfies Meta;

export const AnotherDesign: StoryObj = {
  parameters: explain(
    "`unstyled` and `classNames` restyle the controls and the picker, and the page provides its own toolbar. The stylesheet is on the Theming page.",
    source,
  ),
  render: () => <Arcade />,
  play: underTest(async ({ canvas, canvasElement }) => {
    const population = () => boardsIn(canvasElement)[0]!.dataset.population;
    const type = (key: string) => fireEvent.keyDown(canvas.getByRole("application"), { key });
    await fireEvent.click(canvas.getByRole("radio", { name: "Glider" }));
    await expect(population()).toBe("5");

    await press(canvasElement, "turn");
    await expect(canvas.getByRole("button", { name: "stamp" })).toHaveAttribute(
      "aria-pressed",
      "true",
    );
    for (const key of [...Array<string>(6).fill("ArrowLeft"), "Enter"]) await type(key);
    await expect(population()).toBe("10");

    await press(canvasElement, "Undo");
    await expect(population()).toBe("5");
    await expect(
      canvasElement.querySelectorAll(
        ".arcade [style]:not([role=application], [role=application] *)",
      ),
    ).toHaveLength(0);
  }),
};
