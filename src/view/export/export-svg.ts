import { checkOptions } from "../../core/checks.js";
import { fail } from "../../core/errors.js";
import type { Rect } from "../../core/rect.js";
import { runToEnd } from "../../core/work.js";
import { asBaseWorld } from "../../core/world/base-world.js";
import type { World } from "../../core/world/world.js";
import { MIN_DETAILED_CELL_PX } from "../canvas/raster.js";
import { cellPath, formatRect, getPathRegion, groundPath, roundRect } from "../paths.js";
import type { PathRegion } from "../paths.js";
import type { Layer } from "../scene.js";
import { cellAttributes, gridAttributes, opacityAttributes } from "../svg-attributes.js";
import { getFrameRange } from "./frame-range.js";
import { framesOf } from "./frames.js";
import { layOutExport, MAX_PICTURE_SIDE } from "./layout.js";
import type { AnimationOptions } from "./options.js";

type Attributes = Record<string, string | number | undefined>;

/** Viewers balk at larger files. */
const MAX_CHARACTERS = 2 ** 25;

/**
 * A picture of a world as the text of an SVG file. It needs no DOM. With `generations` it is an
 * animation with no script, which loops, plays in an `<img>` and stands still under reduced motion.
 * Beyond 2,048 cells a side, each block of cells with any life in it is drawn as one.
 *
 * @example writeFileSync("pulsar.svg", exportSvg(createWorld({ pattern: "pulsar" }), { generations: 3 }))
 */
export function exportSvg(world: World, options: AnimationOptions = {}): string {
  checkOptions(options);
  const layout = layOutExport(
    runToEnd(getFrameRange(asBaseWorld(world), options.generations ?? 1, options)),
    options,
  );
  const { range, view, width, height, speed } = layout;
  const detailed = layout.cellSize >= MIN_DETAILED_CELL_PX;
  // A path region has as many blocks across as its home view has cells.
  const across = view.width * Math.min(1, MAX_PICTURE_SIDE / Math.max(view.width, view.height));
  const regionFor = (shown: Rect) =>
    getPathRegion({ ...layout.geometry, home: { ...view, width: across } }, shown);
  const ground = (region: PathRegion) => [
    path({ fill: layout.colors.dead, d: groundPath(region) }),
    ...(layout.grid && detailed ? [path(gridAttributes(region, layout.colors.grid))] : []),
  ];

  const still = regionFor(view);
  const viewBox = formatRect(still.viewBox);
  const drifts = range.velocity.some(Boolean);
  const lines = [
    `<svg${write({ xmlns: "http://www.w3.org/2000/svg", width, height, viewBox })}>`,
    `<title>Game of Life, ${world.rule}, generation ${range.first.generation}</title>`,
    ...(range.length > 1 ? [animation(range.length, speed)] : []),
    ...(drifts ? [] : ground(still)),
  ];
  let [frame, characters] = [0, 0];
  for (const scene of framesOf(layout, options)) {
    const region = drifts ? regionFor(scene.panes[0]!.view) : still;
    let picture = scene
      .layersIn(region.area)
      .flatMap((layer) => writeLayer(layer, region, detailed));
    if (drifts)
      picture = [
        `<svg${write({ ...roundRect(still.viewBox), viewBox: formatRect(region.viewBox) })}>`,
        ...ground(region),
        ...picture,
        "</svg>",
      ];
    if (range.length > 1) {
      const timing = {
        class: frameClass(range.length, speed),
        style: `animation-delay:${frame / speed}s`,
        ...(frame++ && { visibility: "hidden" }),
      };
      picture = [`<g${write(timing)}>`, ...picture, "</g>"];
    }
    characters += lines[lines.push(picture.join("\n")) - 1]!.length;
    if (frame > 1 && characters > MAX_CHARACTERS)
      fail(
        "too-large",
        "The animation would be over 32 MB. Give fewer generations, or a smaller view.",
      );
  }
  return [...lines, "</svg>\n"].join("\n");
}

function writeLayer(layer: Layer, region: PathRegion, detailed: boolean): string[] {
  const { cells, color, cellStyle } = layer;
  // Cells too small to tell apart are left joined.
  const paint =
    detailed || region.geometry.hexagonal
      ? cellAttributes(region, color, cellStyle)
      : { stroke: color, transform: "translate(0 0.5)" };
  return [
    `<g${write({ ...paint, ...opacityAttributes(layer) })}>`,
    path({ d: cellPath(cells, region, detailed ? cellStyle?.glyph : undefined) }),
    "</g>",
  ];
}

/** Each frame is visible for its share of the loop. The names hold the timing, so that several can be inlined in one page. */
function animation(frames: number, speed: number): string {
  const name = frameClass(frames, speed);
  const keyframes = `@keyframes ${name}{0%{visibility:visible}${100 / frames}%,to{visibility:hidden}}`;
  return `<style>${keyframes}@media (prefers-reduced-motion:no-preference){.${name}{animation:${name} ${frames / speed}s step-end infinite}}</style>`;
}

const frameClass = (frames: number, speed: number) =>
  `life-${frames}-at-${speed}`.replace(/[.+]/g, "_");

const escape = (text: string) => text.replace(/["&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const svgName = (name: string) =>
  name.replace(/^stroke(\w+)/, (_, part: string) => `stroke-${part.toLowerCase()}`);

const write = (attributes: Attributes) =>
  Object.entries(attributes)
    .map(([name, value]) => ` ${svgName(name)}="${escape(String(value))}"`)
    .join("");

const path = (attributes: Attributes) => `<path${write(attributes)}/>`;
