import { useMemo, useSyncExternalStore } from "react";
import { COLORS, FORCED_COLORS } from "../../view/theme.js";

/** Returns whether a media query matches. The result is `false` on the server and in jsdom. */
function useMediaQuery(query: string): boolean {
  const [subscribe, matches] = useMemo(() => {
    const list = typeof matchMedia === "function" ? matchMedia(query) : undefined;
    const subscribe = (onChange: () => void) => {
      list?.addEventListener?.("change", onChange);
      return () => list?.removeEventListener?.("change", onChange);
    };
    return [subscribe, () => list?.matches ?? false] as const;
  }, [query]);
  return useSyncExternalStore(subscribe, matches, () => false);
}

export const useReducedMotion = () => useMediaQuery("(prefers-reduced-motion: reduce)");

export const useColors = () => (useMediaQuery("(forced-colors: active)") ? FORCED_COLORS : COLORS);
