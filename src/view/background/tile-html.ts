// The picture of a seeded background in the server's HTML. Each color is a box with a repeating mask,
// which needs no id in the page and follows the page's CSS properties.
import { CORNER, getCellStyle } from "../cell-style.js";
import { forEachLiveCell } from "../coloring/cell-list.js";
import { getScenes } from "../export/frames.js";
import { pictureOf } from "../geometry.js";
import { mappingOf } from "../interaction/positions.js";
import type { LookProps } from "../look.js";
import { round } from "../paths.js";
import { singlePane, type Layer } from "../scene.js";
import { CELL_GAP, COLORS, type CellShape } from "../theme.js";
import { getGeometry } from "./board.js";
import type { Soup } from "./first-soup.js";

export const TILE_CLASS = "life-tile";
/** Until a script does the same, this keeps the cells above the own background of their parent. */
const ISOLATION = `<style>:where(:has(>*>.${TILE_CLASS})){isolation:isolate}</style>`;

export function writeTileHtml({ origin, world }: Soup, look: LookProps, cellSize: number): string {
  const geometry = getGeometry(world, world.setup);
  const { home, rowHeight } = geometry;
  const framing = singlePane(pictureOf(geometry), home);
  const { colorBy, cellShape = "square", cellGap } = look;
  const [scene] = getScenes(
    { first: world, length: 1, velocity: [0, 0] },
    { geometry, framing, look: { colorBy, cellShape, cellGap }, colors: COLORS, cover: false },
    { origin, loaded: null, running: false },
  );
  const { toPoint } = mappingOf(geometry);
  const [width, height] = [world.width, round(world.height * rowHeight)];

  function writeLayer({ cells, color, cellStyle, opacity }: Layer): string {
    const points: string[] = [];
    forEachLiveCell(cells, world.extent, (x, y) => {
      // Counting in half cells and whole rows keeps the numbers short.
      const column = toPoint([x, y])[0] - home.x - 0.5;
      points.push(`${geometry.hexagonal ? Math.round(2 * column) % (2 * width) : column} ${y}`);
      // A hexagon at the edge of a tile also reaches into the next tile.
      if (geometry.hexagonal && Math.round(2 * column) === 2 * width - 1) points.push(`-1 ${y}`);
    });
    if (!points.length) return "";
    const [viewBox, cell] = geometry.hexagonal
      ? [
          `-1 -.6 ${2 * width} ${world.height}`,
          `<path transform='scale(1 .333) translate(0 -2)' d='M0 0${getCellStyle(geometry, cellShape, cellStyle?.size ?? 1 - CELL_GAP).glyph}'/>`,
        ]
      : [`-.5 -.5 ${width} ${height}`, writeCell(cellShape, cellStyle?.size ?? 1 - CELL_GAP)];
    // A marker draws the cell at every point of the path but the first and last.
    const image =
      `<svg xmlns='http://www.w3.org/2000/svg' viewBox='${viewBox}' preserveAspectRatio='none'>` +
      `<marker id='a' overflow='visible'>${cell}</marker>` +
      `<path fill='none' marker-mid='url(%23a)' d='M0 0 ${points.join(" ")} 0 0'/></svg>`;
    const mask = `url("data:image/svg+xml,${image}") 0 0/${round(width * cellSize)}px ${round(height * cellSize)}px`;
    const style = `position:absolute;inset:0;background:${color};${opacity ? `opacity:${opacity};` : ""}-webkit-mask:${mask}`;
    return `<div style="${style.replaceAll('"', "&quot;")}"></div>`;
  }
  return ISOLATION + scene!.layersIn(world.extent).map(writeLayer).join("");
}

function writeCell(shape: CellShape, size: number): string {
  const radius = round(size * { square: 0, rounded: CORNER, round: 0.5 }[shape]);
  return `<rect x='${-size / 2}' y='${-size / 2}' width='${size}' height='${size}' rx='${radius}'/>`;
}
