import { CONTRAST_COLOR } from "../theme.js";

/**
 * A ref callback for an element whose background is `CONTRAST_COLOR`. A browser that cannot compute
 * that color shows `Canvas` instead, which may be as light as the text. In such a browser, this
 * function sets the text color to `CanvasText`.
 */
export function keepContrast(element: HTMLElement | SVGElement | null): void {
  if (element && globalThis.CSS?.supports?.("color", CONTRAST_COLOR) === false)
    element.style.color = "CanvasText";
}
