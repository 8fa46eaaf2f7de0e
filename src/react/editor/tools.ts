import { RESET_VIEW, ZOOM_IN, ZOOM_OUT } from "../icon.js";
import { copyBoard, pasteStamp } from "./transfer.js";
import type { Editor } from "./use-editor.js";
import type { Mode } from "./use-stamp.js";

/** The toolbar wraps between these groups before it wraps within one. */
export const TOOL_GROUPS = [
  ["draw", "pan", "stamp", "stampChoice", "turn", "mirror"],
  ["zoomOut", "zoomIn", "resetView"],
  ["copy", "paste", "open"],
] as const;

/** A part of `LifeEditor`'s toolbar. Later releases may add more. */
export type EditorTool = (typeof TOOL_GROUPS)[number][number];

export const TOOL_NAMES: readonly EditorTool[] = TOOL_GROUPS.flat();

interface Command {
  icon: string;
  /** The keys that also run it. The first is the one that is advertised. */
  keys?: readonly string[];
  run(editor: Editor): void;
}

const ZOOM_STEP = 1.5;

const switchTo = (mode: Mode) => (editor: Editor) => editor.choose(mode);

/** The tools that are a plain button. */
export const COMMANDS: Record<Exclude<EditorTool, "stampChoice" | "open">, Command> = {
  draw: {
    icon: "M2.5 13.5l.7-3.2 7.8-7.8 2.5 2.5-7.8 7.8-3.2.7M9.3 4.2l2.5 2.5",
    keys: ["D"],
    run: switchTo("draw"),
  },
  pan: {
    icon: "M8 1.5v13M1.5 8h13M6.2 3.3L8 1.5l1.8 1.8M6.2 12.7L8 14.5l1.8-1.8M3.3 6.2L1.5 8l1.8 1.8M12.7 6.2L14.5 8l-1.8 1.8",
    keys: ["P"],
    run: switchTo("pan"),
  },
  stamp: {
    icon: "M3.5 14h9M2.5 11.5v-1q0-1.5 1.5-1.5h2.7V6a2.3 2.3 0 1 1 2.6 0v3H12q1.5 0 1.5 1.5v1h-11",
    keys: ["S"],
    run: switchTo("stamp"),
  },
  turn: {
    icon: "M2.5 8h6v6h-6V8M5 4.5q7.5-2 7.5 5M10.5 7.7l2 2 2-2",
    keys: ["R"],
    run: (editor) => editor.turn(),
  },
  mirror: {
    icon: "M8 2v12M5.5 5v6.5h-4l4-6.5M10.5 5v6.5h4l-4-6.5",
    keys: ["M"],
    run: (editor) => editor.mirror(),
  },
  zoomOut: { icon: ZOOM_OUT, keys: ["-", "_"], run: (editor) => editor.zoom(1 / ZOOM_STEP) },
  zoomIn: { icon: ZOOM_IN, keys: ["+", "="], run: (editor) => editor.zoom(ZOOM_STEP) },
  resetView: {
    icon: RESET_VIEW,
    keys: ["0"],
    run: (editor) => editor.view.reset(),
  },
  copy: { icon: "M5.5 5.5H14V14H5.5V5.5M10.5 3V2H2v8.5h1", run: copyBoard },
  paste: { icon: "M5.5 3H3v11.5h10V3h-2.5m-5-1.5h5v3h-5v-3M6 8h4m-4 3h4", run: pasteStamp },
};
