import { useEffect } from "react";
import type { Life } from "react-lifeboard";

/**
 * Makes the undo and redo keys work anywhere on the page, except in text fields. The page has only
 * one game.
 */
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
