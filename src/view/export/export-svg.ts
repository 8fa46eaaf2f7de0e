import type { World } from "../../core/world/world.js";
import { SMALLEST_DETAILED_CELL } from "../canvas/raster.js";
import { cellPath, formatRect, groundPath, sheetOf } from "../paths.js";
import { cellAttributes, gridAttributes } from "../svg-attributes.js";
import { layOutExport, LONGEST_SIDE, type ExportOptions } from "./layout.js";

type Attributes = Record<string, string | number | undefined>;

/**
 * A picture of a world as the text of an SVG file. It needs no DOM. A bounded board is shown
 * whole, and `infinite` is framed round its live cells. Beyond 2,048 cells a side, each block of
 * cells with any life in it is drawn as one.
 *
 * @example writeFileSync("pulsar.svg", exportSvg(createWorld({ pattern: "pulsar" })))
 */
export function exportSvg(world: World, options?: ExportOptions): string {
  const { geometry, view, width, height, colors, ...picture } = layOutExport(world, options);
  // A sheet has as many blocks across as its home view has cells.
  const across = view.width * Math.min(1, LONGEST_SIDE / Math.max(view.width, view.height));
  const sheet = sheetOf({ ...geometry, home: { ...view, width: across } }, view);
  const detailed = picture.cellSize >= SMALLEST_DETAILED_CELL;

  // Cells too small to tell apart are left joined.
  const paint =
    detailed || geometry.hexagonal
      ? cellAttributes(sheet, colors.alive, picture.cut)
      : { stroke: colors.alive, transform: "translate(0 0.5)" };
  const viewBox = formatRect(sheet.viewBox);
  return [
    `<svg${write({ xmlns: "http://www.w3.org/2000/svg", width, height, viewBox })}>`,
    `<title>Game of Life, ${world.rule}, generation ${world.generation}</title>`,
    path({ fill: colors.dead, d: groundPath(sheet) }),
    ...(picture.grid && detailed ? [path(gridAttributes(sheet, colors.grid))] : []),
    `<g${write(paint)}>`,
    path({ d: cellPath(picture.world, sheet, detailed ? picture.cut.glyph : undefined) }),
    "</g>",
    "</svg>\n",
  ].join("\n");
}

const escape = (text: string) => text.replace(/["&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const svgName = (name: string) =>
  name.replace(/^stroke(\w+)/, (_, part: string) => `stroke-${part.toLowerCase()}`);

const write = (attributes: Attributes) =>
  Object.entries(attributes)
    .map(([name, value]) => ` ${svgName(name)}="${escape(String(value))}"`)
    .join("");

const path = (attributes: Attributes) => `<path${write(attributes)}/>`;
