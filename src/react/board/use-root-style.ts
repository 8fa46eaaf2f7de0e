import { useEffect, useState, type RefObject } from "react";
import { windowOf } from "../../view/dom/window-of.js";
import type { Geometry } from "../../view/geometry.js";
import { round } from "../../view/paths.js";

/** Containment does for the parts within what `position: relative` would, and overrules no class. */
export const ROOT_STYLE = { contain: "layout" };

/** The inline style of a board's or editor's root. It has the width that `cellSize` asks for, unless a class gives one. */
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
    if (!mayConflict) return;
    const check = () => setClassWins(isSizedByStylesheet(rootRef.current!));
    check();
    const window = windowOf(rootRef.current!);
    window.addEventListener("resize", check);
    return () => window.removeEventListener("resize", check);
  }, [mayConflict, className, rootRef]);

  return width && !(mayConflict && classWins)
    ? { ...ROOT_STYLE, width, maxWidth: "100%" }
    : ROOT_STYLE;
}

/** CSS has no inline style that yields to a class, so this looks at the element without its own. */
function isSizedByStylesheet(element: HTMLElement): boolean {
  const { cssText } = element.style;
  // An element without a box reports its styles as written, and not as laid out.
  element.style.cssText = "display: none";
  const { width, maxWidth, left, right } = getComputedStyle(element);
  element.style.cssText = cssText;
  const isSet = (value: string) => !["", "auto", "none"].includes(value);
  return isSet(width) || (isSet(maxWidth) && maxWidth !== "100%") || (isSet(left) && isSet(right));
}
