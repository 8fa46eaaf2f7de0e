import type { Meta, StoryObj } from "@storybook/react-vite";
import { LifeControls, LifeEditor, useLife } from "react-lifeboard";
import type { LifeEditorProps, LifeOptions } from "react-lifeboard";
import { expect, fireEvent, within } from "storybook/test";
import { boardsIn, eventually, press, underTest } from "../support/assertions";
import { someOf, text } from "../support/board-args";
import { attributesOf, explain, expression } from "../support/snippet";

const MANUAL = `
A board to draw on, with any \`life\`. Undo, redo and play have their buttons in \`LifeControls\`.

| To | Mouse | Touch | Keys |
| --- | --- | --- | --- |
| Move the cursor | | | Arrows |
| Toggle a cell | Click | Tap | Space or Enter |
| Hear what is on the board | | | I |
| Go to the next or previous object | | | N, Shift+N |
| Draw, or erase from a live cell | Drag | Drag | |
| Choose the state to draw, under a rule with dying cells | Toolbar | Toolbar | 1 to 9 |
| Choose draw, select, pan or stamp | Toolbar | Toolbar | D, V, P, S; Escape returns to the toolbar's first |
| Select a rectangle | Drag | Drag | Space at each corner; Ctrl+A for all |
| Select an object | Click | Tap | Space twice |
| Move the selection | Drag it | Drag it | Arrows |
| Fill it with soup, delete it, cut it | Toolbar | Toolbar | F, Delete, Ctrl+X |
| Put it down, or back | Click outside | Tap outside | Enter, or Escape |
| Place the stamp | Click | Tap, or drag and let go | Space or Enter |
| Turn and mirror the selection or stamp | Toolbar | Toolbar | R, M |
| Pan | Pan tool, Shift and drag, or the middle button | Pan tool, or two fingers | Shift and arrows |
| Zoom | Wheel, once the editor has focus | Pinch | + and - |
| Return to the automatic camera | Toolbar | Toolbar | 0 |
| Undo and redo | \`LifeControls\` | \`LifeControls\` | Ctrl+Z; Ctrl+Shift+Z or Ctrl+Y |
| Copy the selection or board as RLE | Toolbar | Toolbar | Ctrl+C |
| Paste, as the stamp or under the select tool as a selection | Toolbar | Toolbar | Ctrl+V |
| Load a file, with its rule and board | Drop it, or the toolbar | Toolbar | Toolbar |

- The toolbar and the board are one tab stop each. Keys work only while one of them has focus, and ⌘ does for Ctrl.
- The cursor's status names the object that it is on. \`labels.objects\` has the words for that.
- One finger scrolls the page until the editor has the focus, which a tap gives it.
- The buttons for the selection are there if \`tools\` names them. Selecting pauses the game. The cells float until they are put down, which is one step to undo; a selection can have 100,000. It stops at a wall. On hexagons its rectangle is slanted, as the rows are.
- For a toolbar of your own, pass \`tools={[]}\`, keep \`tool\` in your state, and call the handle that \`editorRef\` gets: \`zoom\`, \`resetView\`, \`turn\`, \`mirror\`, \`setStamp\`, \`setState\`, \`fill\`, \`delete\`, \`cut\`, \`copy\`, \`paste\`, \`open\` and \`focus\`. If \`editorRef\` is a state's setter, your toolbar renders when \`hasSelection\` or \`canResetView\` changes. Give it \`role="toolbar"\`, or a click on it puts the selection down. See [another design](?path=/story/recipes-another-design--another-design).
- A stamp adds its cells, less any in a state that the rule lacks, and leaves the rule alone. It can have 100,000. It wraps round a torus, tube or Klein bottle. At any other rim its preview turns red, and it is refused.
- An edit holds the camera still until the next generation. A pan or zoom holds it until you hand it back, or load another pattern.
- Given a \`height\` or \`maxHeight\` in \`style\`, the board shrinks to fit.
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
      "pan",
      "stamp",
      "stampChoice",
      "turn",
      "mirror",
      "zoomOut",
      "zoomIn",
      "resetView",
      "copy",
      "paste",
      "open",
    ),
    labels: { control: false },
  },
  parameters: { docs: { description: { component: MANUAL } } },
} satisfies Meta<typeof LifeEditor>;

/** A story whose check presses Space on the board, sees so many cells appear, and undoes it. */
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
  "Click or drag to draw, even while it plays. Each stroke is one undo step.",
  { pattern: "pulsar", width: 35, height: 21 },
  {},
  1,
);

export const Stamping = story(
  "`stamp` puts a pattern in hand: a name, a file's text, a Pattern or a World. R turns it, and M mirrors it.",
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
  "Pan or zoom to take the camera over, and press 0 to hand it back.",
  { pattern: "gosper-glider-gun", edges: "infinite", width: 72, height: 48, startAt: 300 },
  { camera: "fit", tools: ["draw", "pan", "zoomOut", "zoomIn", "resetView"] },
  1,
);

export const WithoutToolbar = story(
  "`tools={[]}` leaves the board alone. Every key and gesture still works.",
  { width: 16, height: 10 },
  { tools: [], cellShape: "round" },
  1,
);
