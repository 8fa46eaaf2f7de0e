import type { Colors } from "../theme.js";
import { windowOf } from "../dom/window-of.js";
import { bytesOfColor, inSrgb } from "./color-bytes.js";
import type { Palette } from "./paint-scene.js";

const MAX_CACHE_ENTRIES = 4096;
const MAX_WATCHED = 16;

/**
 * Resolves the theme's custom properties and `currentColor`. Each color is assigned to an unused
 * border or column rule of the element, and its computed value is read back.
 */
export function resolvePalette(element: HTMLElement, colors: Colors): Palette {
  function read(style: Partial<CSSStyleDeclaration>) {
    element.style.setProperty("transition", "none", "important");
    Object.assign(element.style, style);
    const { borderBottomColor, borderLeftColor, columnRuleColor, color } =
      getComputedStyle(element);
    // `transitionend` is the only event that reports a change of computed style.
    element.style.setProperty("transition", "color 1ms, border-color 1ms", "important");
    return { dead: borderBottomColor, grid: borderLeftColor, text: color, layer: columnRuleColor };
  }

  const resolved = new Map<string, ReturnType<Palette["resolve"]>>();
  // The top border's color is a blend of the themed colors, so a change to any of them starts a
  // transition.
  let [blend, blended] = ["transparent", 0];
  function resolve(color: string) {
    if (!resolved.has(color)) {
      if (resolved.size > MAX_CACHE_ENTRIES) resolved.clear();
      if (color.includes("var(") && blended < MAX_WATCHED) {
        blend = `color-mix(in srgb, ${blend}, ${color} ${100 / ++blended}%)`;
      }
      // The browser ignores an invalid color, so the layer then stays transparent.
      element.style.columnRuleColor = "transparent";
      const style = read({ columnRuleColor: inSrgb(color), borderTopColor: blend }).layer;
      resolved.set(color, {
        style,
        bytes: bytesOfColor(style) ?? Uint8ClampedArray.of(0, 0, 0, 255),
      });
    }
    return resolved.get(color)!;
  }

  const { dead, grid, text } = read({
    borderBottomColor: colors.dead,
    borderLeftColor: colors.grid,
    forcedColorAdjust: "preserve-parent-color",
  });
  return { dead, grid, text, resolve };
}

/** Calls `onChange` when the colors that {@link resolvePalette} reads may have changed. */
export function watchPalette(element: HTMLElement, onChange: () => void): () => void {
  element.addEventListener("transitionend", onChange);
  // Theme switchers often disable transitions while they change a class on the root element.
  const rootObserver = new MutationObserver(onChange);
  rootObserver.observe(element.ownerDocument.documentElement, { attributes: true });
  const scheme = windowOf(element).matchMedia("(prefers-color-scheme: dark)");
  scheme.addEventListener("change", onChange);
  return () => {
    element.removeEventListener("transitionend", onChange);
    rootObserver.disconnect();
    scheme.removeEventListener("change", onChange);
  };
}
