import { useEffect, useState, type RefObject } from "react";
import type { Size } from "../../core/rect.js";
import { windowOf } from "../../view/dom/window-of.js";

/**
 * Returns an element's size in CSS pixels, or `undefined` before the first layout. While the
 * element is not displayed, the last size is kept.
 */
export function useSize(ref: RefObject<Element | null>): Size | undefined {
  const [size, setSize] = useState<Size>();
  useEffect(() => {
    const element = ref.current;
    if (!element || typeof ResizeObserver !== "function") return;
    const observer = new (windowOf(element).ResizeObserver ?? ResizeObserver)((entries) => {
      const { width, height } = entries.at(-1)!.contentRect;
      if (width && height) setSize({ width, height });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref]);
  return size;
}
