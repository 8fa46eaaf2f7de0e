export const POINTER_TOOLS = ["draw", "pan", "stamp", "select"] as const;

/** A tool of `LifeEditor`, which decides what the pointer does. Later releases may add more. */
export type PointerTool = (typeof POINTER_TOOLS)[number];

/** The toolbar's items in order. The toolbar wraps between groups before it wraps within one. */
export const TOOL_GROUPS = [
  ["draw", "stateChoice", "select", "pan", "stamp", "stampChoice", "turn", "mirror"],
  ["fill", "delete"],
  ["zoomOut", "zoomIn", "resetView"],
  ["cut", "copy", "paste", "open"],
] as const;

/**
 * The name of a toolbar item, for the `tools` prop of `LifeEditor`. Later releases may add more.
 */
export type EditorTool = (typeof TOOL_GROUPS)[number][number];

export const TOOL_NAMES: readonly EditorTool[] = TOOL_GROUPS.flat();

/** The default toolbar. Adding to it would change users' snapshots. */
export const DEFAULT_TOOLS: readonly EditorTool[] = [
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
];

export const READ_ONLY_TOOLS: readonly EditorTool[] = [
  "pan",
  "zoomOut",
  "zoomIn",
  "resetView",
  "copy",
];
