// An element with a negative `z-index` is painted behind the backgrounds of its ancestors, up to the
// nearest stacking context. `isolation: isolate` makes such a context, but also keeps the host's
// menus from rising above the rest of the page, so it is set only where it is needed.
import { listLayoutAncestors } from "./layout-ancestors.js";
import { windowOf } from "./window-of.js";

/** For each element that has been isolated, the elements that need that. */
const dependents = new WeakMap<HTMLElement, Set<Element>>();

const isPainted = ({ backgroundColor, backgroundImage }: CSSStyleDeclaration) =>
  backgroundImage !== "none" || !/^rgba\(.*, 0\)$|\/ 0\)$/.test(backgroundColor);

/** Tests for the common causes of a stacking context. Missing one only isolates more than needed. */
const isStackingContext = (element: HTMLElement, style: CSSStyleDeclaration) =>
  (style.isolation === "isolate" && !dependents.has(element)) ||
  /fixed|sticky/.test(style.position) ||
  (style.position !== "static" && style.zIndex !== "auto") ||
  style.transform !== "none" ||
  style.opacity !== "1";

/** Returns the ancestor whose background would hide an element. */
function findCover(element: Element): HTMLElement | undefined {
  const { documentElement, body } = element.ownerDocument;
  for (const ancestor of listLayoutAncestors(element)) {
    const style = getComputedStyle(ancestor);
    if (style.display === "contents") continue;
    if (ancestor === documentElement || isStackingContext(ancestor, style)) return;
    // The background of the body becomes that of the page, unless the root element has its own.
    if (isPainted(style) && (ancestor !== body || isPainted(getComputedStyle(documentElement))))
      return ancestor;
  }
}

/** Keeps an element above the backgrounds of its ancestors, until the result is called. */
export function keepAboveBackgrounds(element: Element): () => void {
  let isolated: HTMLElement | undefined;
  function isolate(next: HTMLElement | undefined) {
    if (next === isolated) return;
    const others = isolated && dependents.get(isolated);
    if (others?.delete(element) && !others.size) {
      dependents.delete(isolated!);
      isolated!.style.removeProperty("isolation");
    }
    isolated = next;
    if (!next) return;
    dependents.set(next, (dependents.get(next) ?? new Set<Element>()).add(element));
    next.style.isolation = "isolate";
  }
  const update = () => isolate(findCover(element));

  // A theme can add a background later. The server's picture isolates the parent until it is removed.
  const changes = new MutationObserver(update);
  changes.observe(element, { childList: true });
  for (const ancestor of listLayoutAncestors(element))
    changes.observe(ancestor, { attributes: true });
  const scheme = windowOf(element).matchMedia?.("(prefers-color-scheme: dark)");
  scheme?.addEventListener?.("change", update);
  update();
  return () => {
    changes.disconnect();
    scheme?.removeEventListener?.("change", update);
    isolate(undefined);
  };
}
