// The toolbar's plain buttons. They know an editor by its handle alone.
import { RESET_VIEW, ZOOM_IN, ZOOM_OUT } from "../icon.js";
import type { LifeEditorHandle } from "./handle.js";
import { ZOOM_STEP } from "./keys.js";
import type { EditorTool } from "./tool-names.js";
import { TOOLS } from "./tools/all-tools.js";
import type { PointerTool } from "./tools/tool.js";

interface ToolButton {
  icon: string;
  /** The key that does the same. */
  key?: string;
  run(editor: LifeEditorHandle): unknown;
  isPossible?(editor: LifeEditorHandle): boolean;
}

const choosing = (tool: PointerTool, icon: string): ToolButton => ({
  icon,
  key: TOOLS[tool].key,
  run: ({ setTool }) => setTool(tool),
});

const withSelection = ({ hasSelection }: LifeEditorHandle) => hasSelection;

export const TOOL_BUTTONS: Record<
  Exclude<EditorTool, "stateChoice" | "stampChoice" | "open">,
  ToolButton
> = {
  draw: choosing("draw", "M2.5 13.5l.7-3.2 7.8-7.8 2.5 2.5-7.8 7.8-3.2.7M9.3 4.2l2.5 2.5"),
  select: choosing("select", "M2 4V2h2m3 0h2m3 0h2v2m0 3v2m0 3v2h-2m-3 0H7m-3 0H2v-2m0-3V7"),
  pan: choosing(
    "pan",
    "M8 1.5v13M1.5 8h13M6.2 3.3L8 1.5l1.8 1.8M6.2 12.7L8 14.5l1.8-1.8M3.3 6.2L1.5 8l1.8 1.8M12.7 6.2L14.5 8l-1.8 1.8",
  ),
  stamp: choosing(
    "stamp",
    "M3.5 14h9M2.5 11.5v-1q0-1.5 1.5-1.5h2.7V6a2.3 2.3 0 1 1 2.6 0v3H12q1.5 0 1.5 1.5v1h-11",
  ),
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
