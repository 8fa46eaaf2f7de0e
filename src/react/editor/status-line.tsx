import { getPartProps, type StyleOverrides } from "../style-overrides.js";
import { VISUALLY_HIDDEN } from "../styles.js";
import { TOOLS } from "./tools/all-tools.js";
import type { Editor } from "./editor.js";

// A status never wraps, so that the content below the editor does not move.
const LINE_STYLE = {
  flex: "none",
  overflow: "hidden",
  fontSize: "0.85em",
  opacity: 0.8,
  textOverflow: "ellipsis",
  whiteSpace: "nowrap",
  unicodeBidi: "plaintext",
} as const;

// A warning wraps, because the user needs to read all of it.
const WARNING_STYLE = {
  flex: "none",
  paddingInlineStart: "0.7em",
  borderInlineStart: "3px solid var(--life-warning, #d98200)",
  fontSize: "0.85em",
  overflowWrap: "anywhere",
  unicodeBidi: "plaintext",
} as const;

interface StatusLineProps {
  editor: Editor;
  styling: StyleOverrides;
  /**
   * Whether to show the status. If not, only screen readers get it, unless it is a warning or the
   * app has restyled the status part.
   */
  visible: boolean;
}

export function StatusLine({ editor, styling, visible }: StatusLineProps) {
  const { status, isWarning, tool } = editor;
  const style = isWarning ? WARNING_STYLE : visible ? LINE_STYLE : VISUALLY_HIDDEN;
  return (
    <div {...getPartProps(styling, "status", style)} data-warning={isWarning ? "" : undefined}>
      <span role="status">{status}</span>
      {!status && <span>{TOOLS[tool].hint(editor)}</span>}
    </div>
  );
}
