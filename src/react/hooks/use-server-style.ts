import { useEffect, type CSSProperties, type RefObject } from "react";

/**
 * Sets styles that an element cannot do without, if it came as server HTML and a strict CSP dropped
 * them: hydration does not set them again. An `unstyled` element always gets them this way. Lengths need their units.
 */
export function useServerStyle(
  ref: RefObject<HTMLElement | null>,
  needed: CSSProperties,
  unstyled?: boolean,
): void {
  // An effect in every render would cost a playing board one more task for each generation.
  const json = JSON.stringify(needed);
  useEffect(() => {
    const { style } = ref.current!;
    if (unstyled || !style.length) Object.assign(style, JSON.parse(json));
  }, [ref, json, unstyled]);
}
