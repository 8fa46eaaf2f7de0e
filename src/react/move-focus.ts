import type { KeyboardEvent } from "react";
import { wrap } from "../core/rect.js";

/**
 * Moves the focus among the items of a toolbar or radio group, for the arrow keys, Home and End.
 * Returns the newly focused item, if any.
 */
export function moveFocus(
  event: KeyboardEvent<HTMLElement>,
  itemSelector: string,
  usesUpAndDown = false,
): HTMLElement | undefined {
  const { currentTarget: group, key } = event;
  const items = [...group.querySelectorAll<HTMLElement>(itemSelector)];
  const at = items.indexOf(event.target as HTMLElement);
  const right = getComputedStyle(group).direction === "rtl" ? -1 : 1;
  const next = {
    ArrowRight: at + right,
    ArrowLeft: at - right,
    ...(usesUpAndDown && { ArrowDown: at + 1, ArrowUp: at - 1 }),
    Home: 0,
    End: -1,
  }[key];
  if (next === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  const item = items[wrap(next, items.length)]!;
  item.focus();
  return item;
}
