import { windowOf } from "../dom/window-of.js";
import type { Colors } from "../theme.js";
import { bytesOfColor, inSrgb } from "./color-bytes.js";
import type { Palette } from "./paint-scene.js";

const MAX_CACHE_ENTRIES = 4096;
const MAX_WATCHED = 16;

/**
 * Resolves the theme's custom properties and `currentColor`. Each color is assigned to the element's
 * unused column rule, and its computed value is read back. Extensions such as Dark Reader rewrite
 * the colors of borders and backgrounds, but leave that property alone.
 */
export function resolvePalette(element: HTMLElement, colors: Colors): Palette {
  const { style } = element;
  style.forcedColorAdjust = "preserve-parent-color";
  const resolved = new Map<string, ReturnType<Palette["resolve"]>>();
  // The text decoration's color is a blend of the themed colors, so a change to any of them starts
  // a transition. `transitionend` is the only event that reports a change of computed style.
  let [blend, blended] = ["transparent", 0];

  function read(color: string) {
    if (color.includes("var(") && blended < MAX_WATCHED)
      blend = `color-mix(in srgb, ${blend}, ${color} ${100 / ++blended}%)`;
    style.setProperty("transition", "none", "important");
    style.textDecorationColor = blend;
    // The browser ignores an invalid color, so the layer then stays transparent.
    style.columnRuleColor = "transparent";
    style.columnRuleColor = inSrgb(color);
    const computed = getComputedStyle(element).columnRuleColor;
    style.setProperty("transition", "color 1ms, text-decoration-color 1ms", "important");
    // The bytes are clamped to sRGB. Chromium blends a color outside it into a wrong hue.
    const bytes = bytesOfColor(computed) ?? Uint8ClampedArray.of(0, 0, 0, 255);
    return { style: `rgba(${bytes.slice(0, 3).join(", ")}, ${bytes[3]! / 255})`, bytes };
  }

  function resolve(color: string) {
    if (resolved.size > MAX_CACHE_ENTRIES) resolved.clear();
    return resolved.get(color) ?? resolved.set(color, read(color)).get(color)!;
  }
  const getStyle = (color: string) => resolve(color).style;
  return {
    dead: getStyle(colors.dead),
    grid: getStyle(colors.grid),
    text: getStyle("currentColor"),
    resolve,
  };
}

/** Calls `onChange` when the colors that {@link resolvePalette} reads may have changed. */
export function watchPalette(element: HTMLElement, onChange: () => void): () => void {
  element.addEventListener("transitionend", onChange);
  // Theme switchers often disable transitions while they change a class on the root element.
  const rootObserver = new MutationObserver(onChange);
  rootObserver.observe(element.ownerDocument.documentElement, { attributes: true });
  const queries = ["(prefers-color-scheme: dark)", "print"].map((query) =>
    windowOf(element).matchMedia(query),
  );
  for (const query of queries) query.addEventListener("change", onChange);
  return () => {
    element.removeEventListener("transitionend", onChange);
    rootObserver.disconnect();
    for (const query of queries) query.removeEventListener("change", onChange);
  };
}
