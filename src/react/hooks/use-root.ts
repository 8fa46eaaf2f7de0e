import { useEffect, useImperativeHandle, useRef, useState } from "react";
import type { ForwardedRef, RefObject } from "react";
import type { AddViewer } from "../../game/game-state.js";
import { windowOf } from "../../view/dom/window-of.js";

export interface Visibility {
  /** Whether the element has ever been on screen. In jsdom this stays `false`. */
  readonly seen: boolean;
  /** Whether the element is known to be off screen. */
  readonly hidden: boolean;
  /** Whether the element is known to be on a page with no doctype. */
  readonly inQuirksMode?: boolean;
}

export interface Forwarding {
  forwardedRef: ForwardedRef<HTMLDivElement>;
}

/** Returns a ref for a component's root element, and forwards that element to the app's ref. */
export function useRootRef(forwarded: ForwardedRef<HTMLDivElement>) {
  const rootRef = useRef<HTMLDivElement>(null);
  useImperativeHandle(forwarded, () => rootRef.current!, []);
  return rootRef;
}

/**
 * Tracks whether an element is on screen. The element is registered as a viewer of its game unless
 * it is known to be off screen.
 */
export function useVisibility(
  ref: RefObject<Element | null>,
  addViewer: AddViewer | undefined,
): Visibility {
  const [visibility, setVisibility] = useState<Visibility>({ seen: false, hidden: false });
  useEffect(() => {
    let removeViewer = addViewer?.(false);
    const element = ref.current;
    if (!element || typeof IntersectionObserver !== "function") return removeViewer;
    const observer = new (windowOf(element).IntersectionObserver ?? IntersectionObserver)(
      (entries) => {
        const { isIntersecting, target } = entries.at(-1)!;
        const removePrevious = removeViewer;
        removeViewer = isIntersecting ? addViewer?.(true) : undefined;
        removePrevious?.();
        setVisibility(({ seen }) => ({
          seen: seen || isIntersecting,
          hidden: !isIntersecting,
          inQuirksMode: target?.ownerDocument.compatMode === "BackCompat",
        }));
      },
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      removeViewer?.();
    };
  }, [ref, addViewer]);
  return visibility;
}
