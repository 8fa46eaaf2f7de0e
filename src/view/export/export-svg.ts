import { bottomOf, rightOf } from "../../core/rect.js";
import type { World } from "../../core/worlds/world.js";
import { SMALLEST_DETAILED_CELL } from "../canvas/raster.js";
import { cellPaths, formatRect, groundPath, HEXAGON_MATRIX } from "../paths.js";
import { honeycombPath, sheetOf, type Sheet } from "../paths.js";
import { CELL_GAP, LINE_WIDTH } from "../theme.js";
import { frame, LONGEST_SIDE, type ExportOptions } from "./framing.js";

type Attributes = Record<string, string | number>;

const ON_HEXAGONS = { transform: `matrix(${HEXAGON_MATRIX.map((part) => part.toFixed(9))})` };

/** How a row's line is cut into cells. Cells too small to tell apart are left joined. */
const CUTS = {
  square: {
    "stroke-width": 1 - CELL_GAP,
    "stroke-dasharray": `${1 - CELL_GAP} ${CELL_GAP}`,
    transform: `translate(${CELL_GAP / 2} 0.5)`,
  },
  round: {
    "stroke-width": 1 - CELL_GAP,
    "stroke-dasharray": "0 1",
    "stroke-dashoffset": 0.5,
    "stroke-linecap": "round",
    transform: "translate(0 0.5)",
  },
  joined: { transform: "translate(0 0.5)" },
};

/**
 * A picture of a world as the text of an SVG file. It needs no DOM. A bounded board is shown
 * whole, and `infinite` is framed round its live cells. Beyond 2,048 cells a side, each block of
 * cells with any life in it is drawn as one.
 *
 * @example writeFileSync("pulsar.svg", exportSvg(createWorld({ pattern: "pulsar" })))
 */
export function exportSvg(world: World, options?: ExportOptions): string {
  const { geometry, view, width, height, colors, ...picture } = frame(world, options);
  // A sheet has as many blocks across as its home view has cells.
  const across = view.width * Math.min(1, LONGEST_SIDE / Math.max(view.width, view.height));
  const sheet = sheetOf(picture.world, { ...geometry, home: { ...view, width: across } }, view);
  const detailed = picture.cellSize >= SMALLEST_DETAILED_CELL;

  const paint = geometry.hexagonal
    ? { fill: colors.alive, ...ON_HEXAGONS }
    : { fill: "none", stroke: colors.alive, ...CUTS[detailed ? picture.cellShape : "joined"] };
  const viewBox = formatRect(sheet.viewBox);
  return [
    `<svg${write({ xmlns: "http://www.w3.org/2000/svg", width, height, viewBox })}>`,
    `<title>Game of Life, ${world.rule}, generation ${world.generation}</title>`,
    path({ fill: colors.dead, d: groundPath(sheet) }),
    ...(picture.grid && detailed
      ? [path({ fill: "none", stroke: colors.grid, ...gridOf(sheet) })]
      : []),
    `<g${write(paint)}>`,
    ...cellPaths(picture.world, sheet).map(([, d]) => path({ d })),
    "</g>",
    "</svg>\n",
  ].join("\n");
}

function gridOf(sheet: Sheet): Attributes {
  if (sheet.geometry.hexagonal) {
    return { "stroke-width": 2 * LINE_WIDTH, ...ON_HEXAGONS, d: honeycombPath(sheet) };
  }
  const { blocks } = sheet;
  let d = "";
  for (let x = blocks.x + 1; x < rightOf(blocks); x++) d += `M${x} ${blocks.y}v${blocks.height}`;
  for (let y = blocks.y + 1; y < bottomOf(blocks); y++) d += `M${blocks.x} ${y}h${blocks.width}`;
  return { "stroke-width": LINE_WIDTH, d };
}

const escape = (text: string) => text.replace(/["&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const write = (attributes: Attributes) =>
  Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${escape(String(value))}"`)
    .join("");

const path = (attributes: Attributes) => `<path${write(attributes)}/>`;
