import type { KeyboardEvent } from "react";

/** Handles `keydown` in a field or slider, where Enter would submit the app's surrounding form. */
export function preventSubmit(event: KeyboardEvent): void {
  if (event.key === "Enter") event.preventDefault();
}
