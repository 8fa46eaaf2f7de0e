import { useEffect, useState, type RefObject } from "react";
import { areaOf, overlaps, rectBetween, type Rect, type Size } from "../../core/rect.js";
import { sameContent } from "../../game/same-content.js";
import { listenOnPage } from "../../view/dom/listen-on-page.js";
import { windowOf } from "../../view/dom/window-of.js";
import { mapPoint } from "../../view/interaction/viewport.js";
import { useSize } from "../hooks/use-size.js";

/**
 * The size of a background, and the rectangles of the elements marked `data-life-avoid` and
 * `data-life-target`. All are in CSS pixels, relative to the background's top left corner.
 */
export interface PageLayout {
  readonly box: Size;
  readonly avoided: readonly Rect[];
  readonly target?: Rect;
}

const [AVOID, TARGET] = ["data-life-avoid", "data-life-target"];
/** Events after which an element may have moved without changing its size. */
const MOVES = ["transitionend", "animationend", "scroll"] as const;

/**
 * Measures a background and its marked elements. Returns `undefined` before the first layout, and
 * keeps the last result while the background is not displayed.
 */
export function usePageLayout(rootRef: RefObject<HTMLElement | null>): PageLayout | undefined {
  const box = useSize(rootRef);
  const [marks, setMarks] = useState<Omit<PageLayout, "box">>();
  useEffect(() => {
    if (!box || !rootRef.current) return;
    const root = rootRef.current;
    let parent = root.parentNode as Element;
    // A wrapper such as an Astro island has no box, so the content is beside that wrapper.
    while (parent.parentElement && getComputedStyle(parent).display === "contents")
      parent = parent.parentElement;
    const findMarked = (name: string) => [...parent.querySelectorAll(`[${name}]`)];

    function measure() {
      const origin = root.getBoundingClientRect();
      if (!origin.width) return;
      // Client rectangles include CSS `scale` and `zoom`, so they are converted to layout pixels.
      const toBox = (x: number, y: number) =>
        mapPoint(origin, areaOf(box!), [x, y]).map(Math.round) as [number, number];
      const measureAll = (name: string) =>
        findMarked(name)
          .flatMap((element) => [...element.getClientRects()])
          .map(({ left, top, right, bottom }) =>
            rectBetween(...toBox(left, top), ...toBox(right, bottom)),
          )
          .filter((rect) => overlaps(rect, areaOf(box!)));
      const next = { avoided: measureAll(AVOID), target: measureAll(TARGET)[0] };
      setMarks((last) => (sameContent(last, next) ? last : next));
    }

    const resizes = new (windowOf(root).ResizeObserver ?? ResizeObserver)(measure);
    let stopListening: (() => void) | undefined;
    function observeMarked() {
      resizes.disconnect();
      stopListening?.();
      const marked = [...findMarked(AVOID), ...findMarked(TARGET)];
      // A marked element moves when a sibling grows, as when a font or an image loads.
      if (marked.length)
        for (const element of [...marked, ...parent.children]) resizes.observe(element);
      stopListening = marked.length
        ? listenOnPage(root, MOVES, measure, { capture: true, passive: true })
        : undefined;
      measure();
    }
    const changes = new MutationObserver((records) => {
      if (records.some(({ target }) => !root.contains(target))) observeMarked();
    });
    changes.observe(parent, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: [AVOID, TARGET, "class", "style", "hidden"],
    });
    observeMarked();
    return () => {
      changes.disconnect();
      resizes.disconnect();
      stopListening?.();
    };
  }, [rootRef, box]);
  return box && marks && { box, ...marks };
}
