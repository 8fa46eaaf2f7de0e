import { fail } from "../../core/errors.js";
import type { Rect } from "../../core/rect.js";
import { runToEnd } from "../../core/work.js";
import { asBaseWorld } from "../../core/world/base-world.js";
import type { World } from "../../core/world/world.js";
import { SMALLEST_DETAILED_CELL } from "../canvas/raster.js";
import { cellPath, formatRect, groundPath, roundRect, sheetOf, type Sheet } from "../paths.js";
import type { Layer } from "../scene.js";
import { cellAttributes, gridAttributes, opacityAttributes } from "../svg-attributes.js";
import { framesOf } from "./frames.js";
import { layOutExport, LONGEST_SIDE } from "./layout.js";
import type { AnimationOptions } from "./options.js";
import { reelOf } from "./reel.js";

type Attributes = Record<string, string | number | undefined>;

/** Viewers balk at larger files. */
const MOST_CHARACTERS = 2 ** 25;

/**
 * A picture of a world as the text of an SVG file. It needs no DOM. With `generations` it is an
 * animation with no script, which loops, plays in an `<img>` and stands still under reduced motion.
 * Beyond 2,048 cells a side, each block of cells with any life in it is drawn as one.
 *
 * @example writeFileSync("pulsar.svg", exportSvg(createWorld({ pattern: "pulsar" }), { generations: 3 }))
 */
export function exportSvg(world: World, options: AnimationOptions = {}): string {
  const layout = layOutExport(
    runToEnd(reelOf(asBaseWorld(world), options.generations ?? 1, options)),
    options,
  );
  const { reel, view, width, height, speed } = layout;
  const detailed = layout.cellSize >= SMALLEST_DETAILED_CELL;
  // A sheet has as many blocks across as its home view has cells.
  const across = view.width * Math.min(1, LONGEST_SIDE / Math.max(view.width, view.height));
  const sheetFor = (shown: Rect) =>
    sheetOf({ ...layout.geometry, home: { ...view, width: across } }, shown);
  const ground = (sheet: Sheet) => [
    path({ fill: layout.colors.dead, d: groundPath(sheet) }),
    ...(layout.grid && detailed ? [path(gridAttributes(sheet, layout.colors.grid))] : []),
  ];

  const still = sheetFor(view);
  const viewBox = formatRect(still.viewBox);
  const drifts = reel.velocity.some(Boolean);
  const lines = [
    `<svg${write({ xmlns: "http://www.w3.org/2000/svg", width, height, viewBox })}>`,
    `<title>Game of Life, ${world.rule}, generation ${reel.first.generation}</title>`,
    ...(reel.length > 1 ? [animation(reel.length, speed)] : []),
    ...(drifts ? [] : ground(still)),
  ];
  let [frame, characters] = [0, 0];
  for (const scene of framesOf(layout, options)) {
    const sheet = drifts ? sheetFor(scene.panes[0]!.view) : still;
    let picture = scene.layersIn(sheet.area).flatMap((layer) => writeLayer(layer, sheet, detailed));
    if (drifts)
      picture = [
        `<svg${write({ ...roundRect(still.viewBox), viewBox: formatRect(sheet.viewBox) })}>`,
        ...ground(sheet),
        ...picture,
        "</svg>",
      ];
    if (reel.length > 1) {
      const timing = {
        class: frameClass(reel.length, speed),
        style: `animation-delay:${frame / speed}s`,
        ...(frame++ && { visibility: "hidden" }),
      };
      picture = [`<g${write(timing)}>`, ...picture, "</g>"];
    }
    characters += lines[lines.push(picture.join("\n")) - 1]!.length;
    if (frame > 1 && characters > MOST_CHARACTERS)
      fail(
        "too-large",
        "The animation would be over 32 MB. Give fewer generations, or a smaller view.",
      );
  }
  return [...lines, "</svg>\n"].join("\n");
}

function writeLayer(layer: Layer, sheet: Sheet, detailed: boolean): string[] {
  const { cells, color, cut } = layer;
  // Cells too small to tell apart are left joined.
  const paint =
    detailed || sheet.geometry.hexagonal
      ? cellAttributes(sheet, color, cut)
      : { stroke: color, transform: "translate(0 0.5)" };
  return [
    `<g${write({ ...paint, ...opacityAttributes(layer) })}>`,
    path({ d: cellPath(cells, sheet, detailed ? cut?.glyph : undefined) }),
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
