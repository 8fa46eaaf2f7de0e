import { resolveWorld, type AnyPattern } from "../../core/create/resolve-world.js";
import { fail } from "../../core/errors.js";
import { grow, intersection, overlaps, type Rect } from "../../core/rect.js";
import { runInSlices, type WorkOptions } from "../../core/run-in-slices.js";
import { chargeForSlice, runToEnd, type Task } from "../../core/task.js";
import { MIN_DETAILED_CELL_PX } from "../canvas/raster.js";
import { cellPath, formatRect, getPathRegion, roundRect } from "../paths.js";
import type { PathRegion } from "../paths.js";
import type { Layer, Scene } from "../scene.js";
import { cellAttributes, opacityAttributes } from "../svg/attributes.js";
import { drawGround, drawLayer } from "../svg/draw-scene.js";
import { writeElement } from "../svg/write-element.js";
import { getFrameRange } from "./frame-range.js";
import { framesOf } from "./frames.js";
import { layOutExport, MAX_PICTURE_SIDE } from "./layout.js";
import type { AnimationOptions } from "./options.js";

/** SVG viewers struggle with larger files. */
const MAX_CHARACTERS = 2 ** 25;

/**
 * Exports a pattern or world as the text of an SVG file. This function needs no DOM. On failure, it
 * throws a `LifeError`.
 *
 * With `generations`, the file is a looping animation that needs no script and plays in an `<img>`.
 * It stands still if the user prefers reduced motion. If the view is more than 2,048 cells wide or
 * high, each block of cells that contains a live cell is drawn as one cell.
 *
 * @example writeFileSync("pulsar.svg", exportSvg("pulsar", { generations: 3 }))
 */
export const exportSvg = (pattern: AnyPattern, options: AnimationOptions = {}): string =>
  runToEnd(writeSvg(pattern, options ?? {}));

/**
 * Exports a pattern or world as the text of an SVG file, like {@link exportSvg}, but does not block
 * the page while it computes a long animation. Pass `signal` to cancel it. On failure, the promise
 * rejects with a `LifeError`.
 *
 * @example const text = await exportSvgAsync(life.world, { generations: "period", signal })
 */
export const exportSvgAsync = (
  pattern: AnyPattern,
  options: AnimationOptions & WorkOptions = {},
): Promise<string> => runInSlices(writeSvg(pattern, options ?? {}), options ?? {});

function* writeSvg(pattern: AnyPattern, options: AnimationOptions): Task<string> {
  const world = resolveWorld(pattern);
  const range = yield* getFrameRange(world, options.generations ?? 1, options);
  const layout = layOutExport(range, options);
  const { view, width, height, speed, colors } = layout;
  const detailed = layout.cellSize >= MIN_DETAILED_CELL_PX;
  // `getPathRegion` takes its resolution from the width of `home`.
  const across = view.width * Math.min(1, MAX_PICTURE_SIDE / Math.max(view.width, view.height));
  const regionFor = (shown: Rect) =>
    getPathRegion({ ...layout.geometry, home: { ...view, width: across } }, shown);
  const writeGround = (region: PathRegion) =>
    drawGround(writeElement, { colors, grid: layout.grid && detailed }, region);

  const still = regionFor(view);
  const drifts = range.velocity.some(Boolean);
  function writeCells(scene: Scene): string[] {
    const region = drifts ? regionFor(scene.panes[0]!.view) : still;
    // Cells that are about to be born lie up to the rule's range outside the bounds.
    const { bounds, setup } = scene.world;
    const occupied = bounds ? cropRegion(region, grow(bounds, setup.rule.range)) : region;
    const layers = scene
      .layersIn(occupied.area)
      .map((layer) => writeLayer(layer, occupied, detailed));
    if (!drifts) return layers;
    const place = { ...roundRect(still.viewBox), viewBox: formatRect(region.viewBox) };
    return [writeElement("svg", place, ...writeGround(region), ...layers)];
  }

  const frames: string[] = [];
  let characters = 0;
  for (const scene of framesOf(layout, options)) {
    const timing = {
      class: frameClass(range.length, speed),
      style: `animation-delay:${frames.length / speed}s`,
      visibility: frames.length ? "hidden" : undefined,
    };
    const cells = writeCells(scene);
    frames.push(range.length > 1 ? writeElement("g", timing, ...cells) : cells.join("\n"));
    characters += frames.at(-1)!.length;
    if (frames.length > 1 && characters > MAX_CHARACTERS)
      fail(
        "too-large",
        `An SVG of ${range.length} generations would be over 32 MB. Use fewer generations or a smaller view.`,
      );
    yield chargeForSlice(frames.length / range.length);
  }
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: formatRect(still.viewBox),
  };
  const text = writeElement(
    "svg",
    root,
    `<title>Game of Life, ${world.rule}, generation ${range.first.generation}</title>`,
    range.length > 1 && animation(range.length, speed),
    ...(drifts ? [] : writeGround(still)),
    ...frames,
  );
  return `${text}\n`;
}

/**
 * Narrows a region to an area of cells. This saves work, because the view of a growing pattern is
 * mostly empty in early frames.
 */
function cropRegion(region: PathRegion, cells: Rect): PathRegion {
  const { geometry, side, area, origin } = region;
  if (geometry.wrapsRows || side > 1 || !overlaps(area, cells)) return region;
  const cropped = intersection(area, cells);
  const blocks = { ...cropped, x: cropped.x - origin[0], y: cropped.y - origin[1] };
  return { ...region, area: cropped, blocks };
}

function writeLayer(layer: Layer, region: PathRegion, detailed: boolean): string {
  if (detailed) return drawLayer(writeElement, layer, region);
  // Cells that are too small to tell apart are drawn without gaps.
  const paint = region.geometry.hexagonal
    ? cellAttributes(region, layer.color)
    : { stroke: layer.color, transform: "translate(0 0.5)" };
  const path = writeElement("path", { d: cellPath(layer.cells, region) });
  return writeElement("g", { ...paint, ...opacityAttributes(layer) }, path);
}

/**
 * Returns the CSS that shows each frame in turn. The class and animation names include the timing,
 * so several exported files can be inlined in one page.
 */
function animation(frames: number, speed: number): string {
  const name = frameClass(frames, speed);
  const keyframes = `@keyframes ${name}{0%{visibility:visible}${100 / frames}%,to{visibility:hidden}}`;
  return `<style>${keyframes}@media (prefers-reduced-motion:no-preference){.${name}{animation:${name} ${frames / speed}s step-end infinite}}</style>`;
}

const frameClass = (frames: number, speed: number) =>
  `life-${frames}-at-${speed}`.replace(/[.+]/g, "_");
