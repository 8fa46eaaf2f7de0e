/** Returns the elements that an element is laid out in, nearest first, across shadow roots and slots. */
export function listLayoutAncestors(element: Element): HTMLElement[] {
  const parent = (element.assignedSlot ??
    element.parentElement ??
    (element.parentNode as ShadowRoot | null)?.host) as HTMLElement | undefined;
  return parent ? [parent, ...listLayoutAncestors(parent)] : [];
}
