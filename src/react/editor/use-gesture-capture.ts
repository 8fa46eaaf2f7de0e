import { useEffect, useState, type PointerEvent, type RefObject } from "react";
import { useDerivedState } from "../hooks/use-derived-state.js";
import type { Life } from "../use-life.js";

interface GestureCaptureOptions {
  /** The `tool` prop. A change means that the user pressed a button in the app's own toolbar. */
  tool: string | undefined;
  hidden: boolean;
}

/** Matches controls that people use between two strokes, such as Undo and the speed slider. */
const CONTROLS = "button:not([role]), input[type=range]";

/**
 * Returns whether the editor captures the wheel and one-finger drags, which otherwise scroll the
 * page.
 *
 * The wheel is captured while the editor has the focus. Touch capture starts when the editor is
 * focused, its tool changes or its board is cleared. It ends when the editor leaves the screen, or
 * the user taps something outside the editor that is not a control.
 */
export function useGestureCapture(
  rootRef: RefObject<HTMLElement | null>,
  { origin, canUndo }: Life,
  { tool, hidden }: GestureCaptureOptions,
) {
  const [hasFocus, setHasFocus] = useState(false);
  const [byTouch, setByTouch] = useState(false);
  const cleared = canUndo && !origin.population ? origin : undefined;
  const [{ isInUse }, setUse] = useDerivedState({ tool, cleared, isInUse: false }, (last) => {
    const begins = hasFocus || tool !== last.tool || (!!cleared && cleared !== last.cleared);
    const isInUse = !hidden && (last.isInUse || begins);
    const isSame = tool === last.tool && cleared === last.cleared && isInUse === last.isInUse;
    return isSame ? last : { tool, cleared, isInUse };
  });

  useEffect(() => {
    const root = rootRef.current;
    if (!isInUse || !root) return;
    function onClick(event: Event) {
      const path = event.composedPath() as Element[];
      if (!path.some((node) => node === root || node.matches?.(CONTROLS)))
        setUse((last) => ({ ...last, isInUse: false }));
    }
    root.ownerDocument.addEventListener("click", onClick, true);
    return () => root.ownerDocument.removeEventListener("click", onClick, true);
  }, [isInUse, rootRef, setUse]);

  return {
    takesTouch: hasFocus || isInUse,
    wheelZooms: hasFocus && !byTouch,
    handlers: {
      onFocusCapture: () => setHasFocus(true),
      onBlurCapture: () => setHasFocus(false),
      onPointerDownCapture: ({ pointerType }: PointerEvent) => setByTouch(pointerType === "touch"),
    },
  };
}
