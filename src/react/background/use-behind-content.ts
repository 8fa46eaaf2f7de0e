import { useEffect, useState, type RefObject } from "react";

/**
 * Makes the positioned parent a stacking context, or the cells would sink below its own background.
 * Returns whether they are fixed to the window instead.
 */
export function useBehindContent(
  rootRef: RefObject<HTMLElement | null>,
  isLaidOut: boolean,
): boolean {
  const [isFixed, setFixed] = useState(false);
  useEffect(() => {
    const root = rootRef.current!;
    const fixed = getComputedStyle(root).position === "fixed";
    setFixed(fixed);
    const parent = fixed ? root.parentElement : (root.offsetParent as HTMLElement | null);
    if (!isLaidOut || !parent || parent.style.isolation) return;
    parent.style.isolation = "isolate";
    return () => void parent.style.removeProperty("isolation");
  }, [rootRef, isLaidOut]);
  return isFixed;
}
