import { getPartProps, type StyleOverrides } from "../style-overrides.js";
import { VISUALLY_HIDDEN } from "../styles.js";
import { TOOLS } from "./tools/all-tools.js";
import type { Editor } from "./use-editor.js";

// A status takes one line, so that it does not move what lies below.
const LINE_STYLE = {
  flex: "none",
  overflow: "hidden",
  fontSize: "0.85em",
  opacity: 0.8,
  textOverflow: "ellipsis",
  whiteSpace: "nowrap",
} as const;

// A warning wraps, because all of it has to be read.
const WARNING_STYLE = {
  flex: "none",
  paddingInlineStart: "0.7em",
  borderInlineStart: "3px solid var(--life-warning, #d98200)",
  fontSize: "0.85em",
  overflowWrap: "anywhere",
} as const;

interface StatusLineProps {
  editor: Editor;
  styling: StyleOverrides;
  /** Without a toolbar, any status but a warning is for screen readers alone, unless the app has styled it. */
  visible: boolean;
}

export function StatusLine({ editor, styling, visible }: StatusLineProps) {
  const { status, isWarning, tool } = editor;
  const style = isWarning ? WARNING_STYLE : visible ? LINE_STYLE : VISUALLY_HIDDEN;
  return (
    <div {...getPartProps(styling, "status", style)} data-warning={isWarning ? "" : undefined}>
      <span role="status">{status}</span>
      {!status && TOOLS[tool].hint(editor)}
    </div>
  );
}
