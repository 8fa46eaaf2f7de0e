import { useEffect, type RefObject } from "react";
import { useLatest } from "../hooks/use-latest.js";
import type { Editor } from "./editor.js";
import { commitSelection } from "./selecting.js";

/**
 * Puts a selection down when a press or the focus goes elsewhere, as to Play, which would lose it.
 * Anything within a `role="toolbar"` may be an app's own button for it, and leaves it floating.
 */
export function useCommitOnLeave(editor: Editor, rootRef: RefObject<HTMLElement | null>): void {
  const latest = useLatest(editor);
  const floats = !!(editor.selection ?? editor.draft);
  useEffect(() => {
    if (!floats) return;
    function leave(event: Event) {
      const path = event.composedPath() as Element[];
      if (
        path.some((node) => node === rootRef.current || node.getAttribute?.("role") === "toolbar")
      )
        return;
      latest.current.setDraft(undefined);
      commitSelection(latest.current);
    }
    // A click, and not a press, since a finger may only be scrolling.
    const types = ["click", "focusin"];
    types.forEach((type) => addEventListener(type, leave, true));
    return () => types.forEach((type) => removeEventListener(type, leave, true));
  }, [floats, rootRef, latest]);
}
