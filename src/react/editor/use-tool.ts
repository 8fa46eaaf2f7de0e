import { useState } from "react";
import type { EditorTool } from "./tool-names.js";
import { POINTER_TOOLS, type PointerTool } from "./tools/tool.js";

/** How an app chooses and follows an editor's tool. */
export interface ToolProps {
  /** What the pointer does, if you keep that choice yourself. */
  tool?: PointerTool;
  /** Called when a button, a key or a new stamp chooses another tool. */
  onToolChange?: (tool: PointerTool) => void;
  /** Turns off every edit, and leaves panning, zooming, copying and the keys that describe. */
  readOnly?: boolean;
}

/** The tool in use, and the one that Escape returns to: the first that the toolbar has. */
export function useTool(
  { tool, onToolChange, readOnly }: ToolProps,
  toolbar: readonly EditorTool[],
  hasStamp: boolean,
) {
  const home = readOnly ? "pan" : (POINTER_TOOLS.find((name) => toolbar.includes(name)) ?? "draw");
  const [own, setOwn] = useState<PointerTool | undefined>(hasStamp ? "stamp" : undefined);
  const current = readOnly ? "pan" : (tool ?? own ?? home);
  function setTool(next: PointerTool) {
    if (readOnly || next === current) return;
    setOwn(next);
    onToolChange?.(next);
  }
  return { tool: current, homeTool: home, setTool };
}
