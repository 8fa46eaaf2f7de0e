import type { Meta, StoryObj } from "@storybook/react-vite";
import { LifeControls, LifeEditor, useLife } from "react-lifeboard";
import type { LifeEditorProps, LifeOptions } from "react-lifeboard";
import { expect, fireEvent, within } from "storybook/test";
import { boardsIn, eventually, press, underTest } from "../support/assertions";
import { someOf, text } from "../support/board-args";
import { attributesOf, explain, expression } from "../support/snippet";

const MANUAL = `
\`LifeEditor\` is a board that users can draw on. Pass it a \`life\` from \`useLife\`. The buttons for play, undo and redo are in \`LifeControls\`.

A **stamp** is a pattern that a click adds to the board. **RLE** is the standard text format for Life patterns.

| Action | Mouse | Touch | Keys |
| --- | --- | --- | --- |
| Move the cursor | | | Arrows |
| Toggle a cell | Click | Tap | Space or Enter |
| Have a screen reader describe the board | | | I |
| Go to the next or previous object | | | N, Shift+N |
| Draw, or erase by starting on a live cell | Drag | Drag | |
| Choose the state to draw, if the rule has colors or dying cells | Toolbar | Toolbar | 1 to 9 |
| Choose draw, select, pan or stamp | Toolbar | Toolbar | D, V, P, S; Escape returns to the first tool |
| Select a rectangle | Drag | Drag | Space at each corner; Ctrl+A for all |
| Select an object | Click | Tap | Space twice |
| Move the selection | Drag it | Drag it | Arrows |
| Fill the selection with random cells, delete it, or cut it | Toolbar | Toolbar | F, Delete, Ctrl+X |
| Commit the selection | Click outside it | Tap outside it | Enter |
| Cancel the selection | | | Escape |
| Place the stamp | Click | Tap, or drag and let go | Space or Enter |
| Turn and mirror the selection or stamp | Toolbar | Toolbar | R, M |
| Pan | Pan tool, Shift and drag, or the middle button | Pan tool, or two fingers | Shift and arrows |
| Zoom | Wheel, once the editor has focus | Pinch | + and - |
| Return to the automatic camera | Toolbar | Toolbar | 0 |
| Undo and redo | \`LifeControls\` | \`LifeControls\` | Ctrl+Z; Ctrl+Shift+Z or Ctrl+Y |
| Copy the selection or board as RLE | Toolbar | Toolbar | Ctrl+C |
| Paste as the stamp, or as a selection if the select tool is active | Toolbar | Toolbar | Ctrl+V |
| Load a file, with its rule and board | Drop it, or the toolbar | Toolbar | Toolbar |

- **Keyboard.** The toolbar and the board are one tab stop each. Keys work only while one of them has the focus. You can use ⌘ in place of Ctrl.
- **Screen readers.** The status text names the object under the cursor. To translate those names, set \`labels.objects\`.
- **Touch.** Dragging with one finger scrolls the page until a tap gives the editor the focus.
- **Selections.** The buttons \`select\`, \`fill\`, \`delete\` and \`cut\` appear only if you list them in \`tools\`. Selecting pauses the game. Changes to a selection reach the game when the user commits it, as one undo step. A selection can hold 100,000 cells, and cannot move through a wall. On hexagons, the selected rectangle is slanted like the rows.
- **Your own toolbar.** Pass \`tools={[]}\`, keep \`tool\` in your state, and call the methods of the handle in \`editorRef\`: \`zoom\`, \`resetView\`, \`turn\`, \`mirror\`, \`setStamp\`, \`setState\`, \`fill\`, \`delete\`, \`cut\`, \`copy\`, \`paste\`, \`open\` and \`focus\`. If you pass a state setter as \`editorRef\`, your toolbar renders again when \`hasSelection\` or \`canResetView\` changes. Give your toolbar \`role="toolbar"\`, because a click elsewhere commits the selection. See [another design](?path=/story/recipes-another-design--another-design) for an example.
- **Stamps.** A stamp adds its cells and does not change the rule. Cells in a state that the rule lacks are left out. A stamp can hold 100,000 cells. It wraps around the edges of a torus, tube or Klein bottle. If it crosses any other edge, its preview turns red and it cannot be placed.
- **Camera.** After an edit, the automatic camera stands still until the next generation. After a pan or zoom, it stays off until the user resets the view or loads another pattern.
- **Size.** If you set \`height\` or \`maxHeight\` in \`style\`, the board shrinks to fit.
`;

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
  title: "Components/LifeEditor",
  component: LifeEditor,
  tags: ["autodocs"],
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
  parameters: { docs: { description: { component: MANUAL } } },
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
