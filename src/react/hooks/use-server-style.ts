import { useEffect, type CSSProperties, type RefObject } from "react";

/**
 * Sets essential styles from an effect. A strict Content Security Policy blocks the inline styles
 * in server HTML, and hydration does not restore them. An `unstyled` element always gets its
 * essential styles this way. Lengths in `needed` must include their units.
 */
export function useServerStyle(
  ref: RefObject<HTMLElement | null>,
  needed: CSSProperties,
  unstyled?: boolean,
): void {
  // The effect depends on the content and not on the object. Running it after every render would
  // cost a playing board one more task per generation.
  const json = JSON.stringify(needed);
  useEffect(() => {
    const style = ref.current?.style;
    if (style && (unstyled || !style.length)) Object.assign(style, JSON.parse(json));
  }, [ref, json, unstyled]);
}
