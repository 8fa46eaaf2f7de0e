/** The toolbar wraps between these groups before it wraps within one. */
export const TOOL_GROUPS = [
  ["draw", "stateChoice", "select", "pan", "stamp", "stampChoice", "turn", "mirror"],
  ["fill", "delete"],
  ["zoomOut", "zoomIn", "resetView"],
  ["cut", "copy", "paste", "open"],
] as const;

/** A part of `LifeEditor`'s toolbar. Later releases may add more. */
export type EditorTool = (typeof TOOL_GROUPS)[number][number];

export const TOOL_NAMES: readonly EditorTool[] = TOOL_GROUPS.flat();

/** Those of the selection are there only on request. */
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
