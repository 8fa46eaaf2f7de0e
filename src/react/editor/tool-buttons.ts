// The toolbar's simple buttons. They use only the editor's public handle.
import { RESET_VIEW, ZOOM_IN, ZOOM_OUT } from "../icon.js";
import type { LifeEditorHandle } from "./handle.js";
import { ZOOM_STEP } from "./keys.js";
import { TOOLS } from "./tools/all-tools.js";
import { type EditorTool, type PointerTool } from "./tools/tool-names.js";

interface ToolButton {
  icon: string;
  /** The keyboard shortcut, which the tooltip shows. */
  key?: string;
  run(editor: LifeEditorHandle): unknown;
  isPossible?(editor: LifeEditorHandle): boolean;
}

const withSelection = ({ hasSelection }: LifeEditorHandle) => hasSelection;

type ButtonName = Exclude<EditorTool, "stateChoice" | "stampChoice" | "open">;

export const isPointerTool = (name: string): name is PointerTool => name in TOOLS;

export const getToolButton = (name: ButtonName): ToolButton =>
  isPointerTool(name)
    ? { ...TOOLS[name], run: ({ setTool }) => setTool(name) }
    : COMMAND_BUTTONS[name];

const COMMAND_BUTTONS: Record<Exclude<ButtonName, PointerTool>, ToolButton> = {
  turn: {
    icon: "M2.5 8h6v6h-6V8M5 4.5q7.5-2 7.5 5M10.5 7.7l2 2 2-2",
    key: "R",
    run: ({ turn }) => turn(),
  },
  mirror: {
    icon: "M8 2v12M5.5 5v6.5h-4l4-6.5M10.5 5v6.5h4l-4-6.5",
    key: "M",
    run: ({ mirror }) => mirror(),
  },
  fill: {
    icon: "M3 3h.1M8 3h.1M12.5 5h.1M5.5 7.5h.1M9.5 8.5h.1M3 12h.1M8 13h.1M13 11.5h.1",
    key: "F",
    run: ({ fill }) => fill(),
    isPossible: withSelection,
  },
  delete: {
    icon: "M6 3.5h8v9H6L1.5 8 6 3.5M7.5 6l4 4m0-4l-4 4",
    key: "Delete",
    run: (editor) => editor.delete(),
    isPossible: withSelection,
  },
  zoomOut: { icon: ZOOM_OUT, key: "-", run: ({ zoom }) => zoom(1 / ZOOM_STEP) },
  zoomIn: { icon: ZOOM_IN, key: "+", run: ({ zoom }) => zoom(ZOOM_STEP) },
  resetView: {
    icon: RESET_VIEW,
    key: "0",
    run: ({ resetView }) => resetView(),
    isPossible: ({ canResetView }) => canResetView,
  },
  cut: {
    icon: "M4 2l6.5 9M12 2l-6.5 9M4.3 10.5a1.8 1.8 0 1 0 .01 0m7.4 0a1.8 1.8 0 1 0 .01 0",
    run: ({ cut }) => cut(),
    isPossible: withSelection,
  },
  copy: { icon: "M5.5 5.5H14V14H5.5V5.5M10.5 3V2H2v8.5h1", run: ({ copy }) => copy() },
  paste: {
    icon: "M5.5 3H3v11.5h10V3h-2.5m-5-1.5h5v3h-5v-3M6 8h4m-4 3h4",
    run: ({ paste }) => paste(),
  },
};
