import type { Rect, Size } from "../../core/rect.js";
import { sameContent } from "../../game/same-content.js";
import { windowOf } from "../dom/window-of.js";
import { formatRect } from "../paths.js";
import { areaToRead, type Layer, type Scene } from "../scene.js";
import { startPaintingOverBackdrop } from "./backdrop.js";
import { chooseBitmapSize, getDeviceSize } from "./bitmap-size.js";
import { canPaintIncrementally, startIncrementalPainting } from "./incremental-painter.js";
import { paintScene, placePanes, type Palette, type PlacedPane } from "./paint-scene.js";
import { resolvePalette, watchPalette } from "./palette.js";

export interface CanvasRenderer {
  /** Paints a scene, and repaints it whenever the size, pixel ratio or colors change. */
  show(scene: Scene): void;
  dispose(): void;
}

/** Describes the picture that is currently on the canvas. */
interface LastPicture {
  /** All values that the ground and grid depend on. */
  readonly layout: unknown;
  readonly population: number;
  /**
   * The result of `listCells`. It is computed only if the population equals that of the previous
   * picture.
   */
  readonly cells: unknown;
  /** Paints a scene with the same layout, by reusing parts of this picture. */
  readonly paintCells?: (scene: Scene) => void;
}

export function createCanvasRenderer(canvas: HTMLCanvasElement): CanvasRenderer {
  const window = windowOf(canvas);
  let scene: Scene | undefined;
  let palette: Palette | undefined;
  let deviceSize: Size | undefined;
  let last: LastPicture | undefined;

  function paint() {
    if (!scene || !deviceSize) return;
    const { isPixelated, ...size } = chooseBitmapSize(scene, deviceSize);
    if (canvas.width !== size.width || canvas.height !== size.height) {
      Object.assign(canvas, size);
      last = undefined;
    }
    // This is set on every paint, because a change of pixel ratio can change `isPixelated` without
    // changing the bitmap's size.
    canvas.style.imageRendering = isPixelated ? "pixelated" : "";

    const context = canvas.getContext("2d");
    // A canvas that is not displayed has no pixels, and copying from it would throw.
    if (!context || !size.width || !size.height) return;
    palette ??= resolvePalette(canvas, scene.colors);

    const panes = placePanes(scene, size);
    const { grid, cellShape, arrows, dividers } = scene;
    const layout = [panes, scene.geometry, grid, cellShape, arrows, dividers];
    const { population } = scene.world;
    const cells = population === last?.population && listCells(scene, panes);
    const isSteady = !last || sameContent(last.layout, layout);
    if (isSteady && cells && sameContent(last!.cells, cells)) return;

    // While the camera moves, every pixel changes, so nothing can be reused.
    const paintCells = isSteady
      ? (last?.paintCells ??
        (canPaintIncrementally(scene, panes)
          ? startIncrementalPainting(context, scene, palette, panes[0]!)
          : startPaintingOverBackdrop(context, scene, palette)))
      : undefined;
    last = { layout, population, cells, paintCells };
    if (paintCells) paintCells(scene);
    else paintScene(context, scene, palette);
  }

  function repaint() {
    palette = last = undefined;
    paint();
  }

  const sizeObserver = new window.ResizeObserver(([entry]) => {
    deviceSize = getDeviceSize(entry!, window.devicePixelRatio);
    // Transitions do not run under `display: none`, so a color change may have been missed.
    repaint();
  });
  // Observing again reports the new size after a change of pixel ratio, even in browsers that
  // observe only CSS pixels.
  let ratio: MediaQueryList | undefined;
  function observeSize() {
    sizeObserver.disconnect();
    const exact = "devicePixelContentBoxSize" in (window.ResizeObserverEntry?.prototype ?? {});
    sizeObserver.observe(canvas, { box: exact ? "device-pixel-content-box" : "content-box" });
    ratio = window.matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`);
    ratio.addEventListener("change", observeSize, { once: true });
  }
  observeSize();
  canvas.addEventListener("contextrestored", repaint);
  const stopWatching = watchPalette(canvas, repaint);

  return {
    show(next) {
      if (next.colors !== scene?.colors) palette = last = undefined;
      scene = cacheLayers(next);
      paint();
    },
    dispose() {
      sizeObserver.disconnect();
      ratio?.removeEventListener("change", observeSize);
      canvas.removeEventListener("contextrestored", repaint);
      stopWatching();
    },
  };
}

/** Returns a scene that caches `layersIn`, because comparing and painting both need the layers. */
function cacheLayers(scene: Scene): Scene {
  const cache = new Map<string, readonly Layer[]>();
  function layersIn(area: Rect) {
    const key = formatRect(area);
    return cache.get(key) ?? cache.set(key, scene.layersIn(area)).get(key)!;
  }
  return { ...scene, layersIn };
}

/**
 * Returns the cells and style of each layer, for comparison. Returns `false` if a view has more
 * cells than pixels.
 */
function listCells(scene: Scene, panes: PlacedPane[]) {
  if (panes.some(({ pixels, view }) => pixels.width < view.width)) return false;
  return panes.flatMap(({ view }) => {
    const area = areaToRead(scene.geometry, view, 1);
    return scene.layersIn(area).map(({ cells, ...look }) => {
      const words: number[] = [];
      cells.forEachWord((x, y, bits) => words.push(x, y, bits), area);
      return [look, words];
    });
  });
}
