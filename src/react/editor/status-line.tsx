// One line always, so that a status does not move what lies below.
import { getPartProps, type StyleOverrides } from "../style-overrides.js";
import { VISUALLY_HIDDEN } from "../styles.js";
import type { Editor } from "./editor.js";
import { TOOLS } from "./tools/all-tools.js";

const LINE_STYLE = {
  flex: "none",
  overflow: "hidden",
  fontSize: "0.85em",
  opacity: 0.8,
  textOverflow: "ellipsis",
  whiteSpace: "nowrap",
} as const;

interface StatusLineProps {
  editor: Editor;
  styling: StyleOverrides;
  /** Without a toolbar it is for screen readers alone, unless the app has styled it. */
  visible: boolean;
}

export function StatusLine({ editor, styling, visible }: StatusLineProps) {
  return (
    <div {...getPartProps(styling, "status", visible ? LINE_STYLE : VISUALLY_HIDDEN)}>
      <span role="status">{editor.status}</span>
      {!editor.status && TOOLS[editor.tool].hint(editor)}
    </div>
  );
}
