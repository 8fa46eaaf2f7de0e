import { useEffect } from "react";
import type { Life } from "react-lifeboard";

/** The whole page is about one game, so the editor's keys for undo work wherever the focus is, but for text fields. */
export function useUndoKeys({ undo, redo }: Life): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const { ctrlKey, metaKey, shiftKey, defaultPrevented, target } = event;
      const key = event.key.toLowerCase();
      const isTyping = (target as Element).matches?.("input:not([type=range]), textarea");
      if (!(ctrlKey || metaKey) || (key !== "z" && key !== "y") || defaultPrevented || isTyping)
        return;
      event.preventDefault();
      (key === "y" || shiftKey ? redo : undo)();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [undo, redo]);
}
