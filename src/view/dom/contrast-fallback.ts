import { CONTRAST_COLOR } from "../theme.js";

/**
 * A ref for an element in the text color that lies on `CONTRAST_COLOR`. A browser that cannot compute
 * that color shows `Canvas` instead, which may be as light as the text. The element then gets `CanvasText`.
 */
export function keepContrast(element: HTMLElement | SVGElement | null): void {
  if (element && globalThis.CSS?.supports?.("color", CONTRAST_COLOR) === false)
    element.style.color = "CanvasText";
}
