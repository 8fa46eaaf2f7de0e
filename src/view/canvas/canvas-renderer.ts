import type { Scene } from "../scene.js";
import { paintScene, type Palette } from "./paint-scene.js";
import { resolvePalette, watchPalette } from "./palette.js";

export interface CanvasRenderer {
  /** Paints a scene, and paints it again whenever the size, pixel ratio or colours change. */
  show(scene: Scene): void;
  dispose(): void;
}

/** Browsers refuse larger canvases, and mobile Safari more pixels than this. */
const MAX_PIXELS = 2 ** 24;

export function createCanvasRenderer(canvas: HTMLCanvasElement): CanvasRenderer {
  let scene: Scene | undefined;
  let palette: Palette | undefined;
  let size: readonly [width: number, height: number] | undefined;

  function paint() {
    if (!scene || !size) return;
    if (canvas.width !== size[0]) canvas.width = size[0];
    if (canvas.height !== size[1]) canvas.height = size[1];
    const context = canvas.getContext("2d");
    if (context) paintScene(context, scene, (palette ??= resolvePalette(canvas, scene.colors)));
  }

  const sizeObserver = new ResizeObserver(([entry]) => {
    size = devicePixelsOf(entry!);
    // Without `display`, no transition runs, so a change of colours may have been missed.
    palette = undefined;
    paint();
  });
  // Observing afresh reports the size again, which covers browsers that count only CSS pixels.
  let ratio: MediaQueryList | undefined;
  function observeSize() {
    sizeObserver.disconnect();
    const exact = "devicePixelContentBoxSize" in (globalThis.ResizeObserverEntry?.prototype ?? {});
    sizeObserver.observe(canvas, { box: exact ? "device-pixel-content-box" : "content-box" });
    ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", observeSize, { once: true });
  }
  observeSize();

  const stopWatching = watchPalette(canvas, () => {
    palette = undefined;
    paint();
  });

  return {
    show(next) {
      if (next.colors !== scene?.colors) palette = undefined;
      scene = next;
      paint();
    },
    dispose() {
      sizeObserver.disconnect();
      ratio?.removeEventListener("change", observeSize);
      stopWatching();
    },
  };
}

function devicePixelsOf({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry) {
  let [width, height] = [
    contentRect.width * devicePixelRatio,
    contentRect.height * devicePixelRatio,
  ];
  // The exact count knows how the edges were snapped, but ignores an emulated pixel ratio.
  const exact = devicePixelContentBoxSize?.[0];
  if (exact && Math.abs(exact.inlineSize - width) <= 1)
    [width, height] = [exact.inlineSize, exact.blockSize];
  const shrink = Math.min(1, Math.sqrt(MAX_PIXELS / (width * height)));
  return [Math.round(width * shrink), Math.round(height * shrink)] as const;
}
