import { useEffect, useState, type RefObject } from "react";
import { windowOf } from "../../view/dom/window-of.js";
import type { Geometry } from "../../view/geometry.js";
import { round } from "../../view/paths.js";

/**
 * Layout containment makes the root the containing block of its absolutely positioned parts. Unlike
 * `position: relative`, it does not override a `position` that the app sets with a class.
 */
export const ROOT_STYLE = { contain: "layout" };

/**
 * Returns the inline style for the root of a board or editor. The style includes the width that
 * follows from `cellSize`, unless a stylesheet already sizes the element.
 */
export function useRootStyle(
  rootRef: RefObject<HTMLElement | null>,
  className: string | undefined,
  geometry: Geometry | undefined,
  cellSize: number | undefined,
) {
  const width = geometry && cellSize && round(geometry.home.width * cellSize);
  const mayConflict = !!width && !!className;
  const [classWins, setClassWins] = useState(false);
  useEffect(() => {
    const root = rootRef.current;
    if (!mayConflict || !root) return;
    const check = () => setClassWins(isSizedByStylesheet(root));
    check();
    const window = windowOf(root);
    window.addEventListener("resize", check);
    return () => window.removeEventListener("resize", check);
  }, [mayConflict, className, rootRef]);

  return width && !(mayConflict && classWins)
    ? { ...ROOT_STYLE, width, maxWidth: "100%" }
    : ROOT_STYLE;
}

/**
 * Returns whether a stylesheet sets the element's width. Inline styles would hide the answer, so
 * they are removed during the check.
 */
function isSizedByStylesheet(element: HTMLElement): boolean {
  const { cssText } = element.style;
  // With `display: none`, computed styles keep values such as `auto` and are not resolved to
  // pixels.
  element.style.cssText = "display: none";
  const { width, maxWidth, left, right } = getComputedStyle(element);
  element.style.cssText = cssText;
  const isSet = (value: string) => !["", "auto", "none"].includes(value);
  return isSet(width) || (isSet(maxWidth) && maxWidth !== "100%") || (isSet(left) && isSet(right));
}
