// Writes the server-rendered picture of a seeded background. Each color is a box with a repeating
// mask, which needs no id in the page and can use the page's CSS properties.
import { CellList, forEachLiveCell } from "../coloring/cell-list.js";
import { getScenes } from "../export/frames.js";
import { pictureOf } from "../geometry.js";
import { centerOfPosition, mappingOf } from "../interaction/positions.js";
import { getTileLook, type LookProps } from "../look.js";
import { getPathRegion, round } from "../paths.js";
import { singlePane, type Layer } from "../scene.js";
import { drawLayer } from "../svg/draw-scene.js";
import { writeElement } from "../svg/write-element.js";
import { COLORS } from "../theme.js";
import { getGeometry } from "./board.js";
import type { Soup } from "./first-soup.js";

export const TILE_CLASS = "life-tile";
/** Selects the element that the background fills. That of an Astro island is one level further up. */
const HOST = `:has(>*>.${TILE_CLASS},>astro-island>*>.${TILE_CLASS})`;
/** A blur of this many cells turns the cells into an even tint. */
const BLUR_CELLS = 8;

/**
 * Returns the rules that apply until a script has measured the page. They keep the cells above the
 * host's CSS background, and blur them behind the elements to avoid.
 */
function writeStyle(cellSize: number): string {
  const filter = `backdrop-filter:blur(${round(BLUR_CELLS * cellSize)}px)`;
  return `<style>:where(${HOST}){isolation:isolate}:where(${HOST} [data-life-avoid]){-webkit-${filter};${filter}}</style>`;
}

export function writeTileHtml({ origin, world }: Soup, look: LookProps, cellSize: number): string {
  const geometry = getGeometry(world, world.setup);
  const { home, rowHeight } = geometry;
  const framing = singlePane(pictureOf(geometry), home);
  const [scene] = getScenes(
    { first: world, length: 1, velocity: [0, 0] },
    { geometry, framing, look: getTileLook(look), colors: COLORS, cover: false },
    { origin, loaded: null, running: false },
  );
  const { toPoint } = mappingOf(geometry);
  const [width, height] = [world.width, world.height * rowHeight];
  // Points are measured in rows and in columns or half columns, so that they are short integers.
  const [across, down] = [1 / (1 - geometry.slant), 1 / rowHeight];
  const toSteps = (x: number, y: number) => `${round(x * across)} ${round(y * down)}`;
  const [firstX, firstY] = centerOfPosition(geometry, [0, 0]);
  const region = getPathRegion(geometry, home);
  const firstCell = new CellList();
  firstCell.add(0, 0);

  /**
   * Returns the positions of a cell along one axis. A hexagon at the edge also extends into the
   * next tile.
   */
  const listCopies = (middle: number, start: number, length: number) =>
    [middle - length, middle, middle + length].filter(
      (at) => Math.abs(at - start - length / 2) < length / 2 + 0.5,
    );

  function writeLayer({ cells, color, cellStyle, opacity }: Layer): string {
    let path = "";
    let last: [x: number, y: number] | undefined;
    function addPoint(x: number, y: number) {
      // A step along a row is shorter to write than a position.
      path += y === last?.[1] ? `h${round((x - last[0]) * across)}` : `L${toSteps(x, y)}`;
      last = [x, y];
    }
    forEachLiveCell(cells, world.extent, (...cell) => {
      const [middleX, middleY] = toPoint(cell);
      for (const x of listCopies(middleX, home.x, width))
        for (const y of listCopies(middleY, home.y, height)) addPoint(x - firstX, y - firstY);
    });
    if (!path) return "";
    // An SVG marker repeats one cell at every point of the path except the first and last.
    const marker = writeElement(
      "marker",
      { id: "a", overflow: "visible" },
      writeElement(
        "g",
        { transform: `scale(${toSteps(1, 1)})` },
        drawLayer(writeElement, { cells: firstCell, color: "red", cellStyle }, region),
      ),
    );
    const svg = writeElement(
      "svg",
      {
        xmlns: "http://www.w3.org/2000/svg",
        viewBox: `${toSteps(home.x, home.y)} ${toSteps(width, height)}`,
        preserveAspectRatio: "none",
      },
      marker,
      `<path fill="none" marker-mid="url(%23a)" d="M0 0${path}L0 0"/>`,
    );
    const image = svg.replaceAll("\n", "").replaceAll('"', "'");
    const mask = `url("data:image/svg+xml,${image}") 0 0/${round(width * cellSize)}px ${round(height * cellSize)}px`;
    const style = `position:absolute;inset:0;background:${color};${opacity ? `opacity:${opacity};` : ""}-webkit-mask:${mask}`;
    return `<div style="${style.replaceAll('"', "&quot;")}"></div>`;
  }
  return writeStyle(cellSize) + mergeShades(scene!.layersIn(world.extent)).map(writeLayer).join("");
}

/** Each layer adds about 600 bytes, so the shades of dying cells are merged into this many. */
const MAX_SHADES = 2;

function mergeShades(layers: readonly Layer[]): Layer[] {
  const shades = layers.filter(({ isShade }) => isShade);
  const size = Math.ceil(shades.length / MAX_SHADES);
  const merged = Array.from({ length: Math.min(MAX_SHADES, shades.length) }, (_, index) => {
    const group = shades.slice(index * size, (index + 1) * size);
    const cells = new CellList();
    for (const shade of group) forEachLiveCell(shade.cells, undefined, (x, y) => cells.add(x, y));
    return { ...group[group.length >> 1]!, cells };
  });
  return [...merged, ...layers.filter(({ isShade }) => !isShade)];
}
