import { useEffect, useState, type RefObject } from "react";
import { overlaps, type Rect } from "../../core/rect.js";

/** For each pane, the rectangles that its visible labels occupy. */
const placesByPane = new WeakMap<Element, Map<Element, Rect>>();

/**
 * Returns the index of the first of `places` that overlaps no earlier label in the same pane, or 0
 * if all of them do. On the server and in the first render, the result is 0.
 */
export function useFreePlace(ref: RefObject<SVGElement | null>, places: readonly Rect[]): number {
  const [index, setIndex] = useState(0);
  // Sibling effects run in document order, so the earlier labels are already placed.
  useEffect(() => {
    const label = ref.current;
    if (!label) return;
    const pane = label.closest("svg")!;
    const taken = placesByPane.get(pane) ?? new Map<Element, Rect>();
    placesByPane.set(pane, taken);
    const earlier = [...taken]
      .filter(([other]) => label.compareDocumentPosition(other) & label.DOCUMENT_POSITION_PRECEDING)
      .map(([, place]) => place);
    const free = Math.max(
      0,
      places.findIndex((place) => !earlier.some((other) => overlaps(place, other))),
    );
    if (places[free]) taken.set(label, places[free]);
    setIndex(free);
    return () => void taken.delete(label);
  }, [ref, places]);
  return index;
}
