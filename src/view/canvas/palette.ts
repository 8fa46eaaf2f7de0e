import type { Colors } from "../theme.js";
import { bytesOfColor, inSrgb } from "./color-bytes.js";
import type { Palette } from "./paint-scene.js";

/**
 * Has the browser resolve the theme's custom properties and `currentColor`, as the colours of an
 * element's unused borders.
 */
export function resolvePalette(element: HTMLElement, colors: Colors): Palette {
  const setTransition = (value: string) =>
    element.style.setProperty("transition", value, "important");
  setTransition("none");
  Object.assign(element.style, {
    borderTopColor: inSrgb(colors.alive),
    borderBottomColor: colors.dead,
    borderLeftColor: colors.grid,
    forcedColorAdjust: "preserve-parent-color",
  });
  const {
    borderTopColor: alive,
    borderBottomColor: dead,
    borderLeftColor: grid,
    color: text,
  } = getComputedStyle(element);
  // `transitionend` is the only event that tells of a changed computed style.
  setTransition("color 1ms, border-color 1ms");

  return {
    alive,
    dead,
    grid,
    text,
    aliveBytes: bytesOfColor(alive) ?? Uint8ClampedArray.of(0, 0, 0, 255),
  };
}

/** Calls back when the colours that {@link resolvePalette} reads may have changed. */
export function watchPalette(element: HTMLElement, onChange: () => void): () => void {
  element.addEventListener("transitionend", onChange);
  // Theme switches often turn transitions off while they change a class on the root.
  const rootObserver = new MutationObserver(onChange);
  rootObserver.observe(document.documentElement, { attributes: true });
  const scheme = matchMedia("(prefers-color-scheme: dark)");
  scheme.addEventListener("change", onChange);
  return () => {
    element.removeEventListener("transitionend", onChange);
    rootObserver.disconnect();
    scheme.removeEventListener("change", onChange);
  };
}
