import { useEffect, useState, type RefObject } from "react";
import { overlaps, type Rect } from "../../core/rect.js";

/** The place of each label that is in sight, by the pane that the label is in. */
const placesByPane = new WeakMap<Element, Map<Element, Rect>>();

/**
 * Returns the index of the first place that no earlier label of the same pane covers, or 0 if all
 * are covered. The server and the first render use 0.
 */
export function useFreePlace(ref: RefObject<SVGElement | null>, places: readonly Rect[]): number {
  const [index, setIndex] = useState(0);
  // Effects run in the order of the document, so the earlier labels already have their places.
  useEffect(() => {
    const label = ref.current!;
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
