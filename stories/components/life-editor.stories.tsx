import type { Meta, StoryObj } from "@storybook/react-vite";
import { LifeControls, LifeEditor, useLife } from "react-lifeboard";
import type { LifeEditorProps, LifeOptions } from "react-lifeboard";
import { expect, fireEvent, within } from "storybook/test";
import { boardsIn, eventually, press, underTest } from "../support/assertions";
import { someOf, text } from "../support/board-args";
import { attributesOf, explain, expression } from "../support/snippet";

type Args = Omit<LifeEditorProps, "life">;

const CONTROLS = ["play", "back", "step", "clear", "undo", "redo"] as const;

function Example({ options, ...props }: Args & { options: LifeOptions }) {
  const life = useLife(options);
  return (
    <>
      <LifeEditor {...props} life={life} />
      <LifeControls life={life} controls={CONTROLS} />
    </>
  );
}

const sourceOf = (options: LifeOptions) => (args: object) =>
  `import { LifeControls, LifeEditor, useLife } from "react-lifeboard";

export function Example() {
  const life = useLife(${expression(options)});
  return (
    <>
      <LifeEditor life={life}${attributesOf(args)} />
      <LifeControls life={life} controls={${expression(CONTROLS)}} />
    </>
  );
}`;

export default {
  title: "Manual/Components/LifeEditor",
  id: "components-lifeeditor",
  component: LifeEditor,
  argTypes: {
    life: { control: false },
    stamp: text,
    tools: someOf(
      "draw",
      "stateChoice",
      "select",
      "pan",
      "stamp",
      "stampChoice",
      "turn",
      "mirror",
      "fill",
      "delete",
      "zoomOut",
      "zoomIn",
      "resetView",
      "cut",
      "copy",
      "paste",
      "open",
    ),
    labels: { control: false },
  },
} satisfies Meta<typeof LifeEditor>;

/**
 * Returns a story whose test presses Space on the board, expects `added` new cells, and undoes the
 * edit.
 */
const story = (
  caption: string,
  options: LifeOptions,
  args: Args,
  added: number,
): StoryObj<Args> => ({
  args,
  parameters: explain(caption, sourceOf(options)),
  render: (props) => <Example {...props} options={options} />,
  play: underTest(async ({ canvasElement }) => {
    const editor = boardsIn(canvasElement)[0]!;
    const surface = within(editor).getByRole("application");
    const before = Number(editor.dataset.population);
    await fireEvent.keyDown(surface, { key: " " });
    await eventually(() => expect(Number(editor.dataset.population)).toBe(before + added));
    await press(canvasElement, "Undo");
    await eventually(() => expect(Number(editor.dataset.population)).toBe(before));
    await fireEvent.focusOut(surface);
  }),
});

export const Drawing = story(
  "Click or drag to draw, even while the game plays. Each stroke is one undo step.",
  { pattern: "pulsar", width: 35, height: 21 },
  {},
  1,
);

export const Stamping = story(
  "`stamp` sets the pattern that a click places. It accepts a name, the text of a file, a `Pattern` or a `World`. Press R to turn the stamp, and M to mirror it.",
  { width: 48, height: 30 },
  { stamp: "spaceship" },
  9,
);

export const Hexagons = story(
  "Under a hexagonal rule, strokes follow the hexagons and the stamp turns by 60°.",
  { rule: "B245/S3H", width: 30, height: 20 },
  { stamp: "hex-ship" },
  9,
);

export const EndlessPlane = story(
  "Panning or zooming switches the automatic camera off. Press 0 to switch it on again.",
  { pattern: "gosper-glider-gun", edges: "infinite", width: 72, height: 48, startAt: 300 },
  { camera: "fit", tools: ["draw", "pan", "zoomOut", "zoomIn", "resetView"] },
  1,
);

export const WithoutToolbar = story(
  "`tools={[]}` removes the toolbar. Every key and gesture still works.",
  { width: 16, height: 10 },
  { tools: [], cellShape: "round" },
  1,
);
