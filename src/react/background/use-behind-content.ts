import { useEffect, useState, type RefObject } from "react";
import type { Size } from "../../core/rect.js";
import { keepAboveBackgrounds } from "../../view/dom/isolation.js";

/**
 * Keeps a background's cells from being hidden by the CSS background of an ancestor. Returns whether
 * the root has `position: fixed`. `box` is the root's size, and `undefined` before its first layout.
 */
export function useBehindContent(rootRef: RefObject<HTMLElement | null>, box?: Size): boolean {
  const [isFixed, setFixed] = useState(false);
  useEffect(() => {
    const root = rootRef.current;
    if (!root) return;
    setFixed(getComputedStyle(root).position === "fixed");
    return box && keepAboveBackgrounds(root);
  }, [rootRef, box]);
  return isFixed;
}
