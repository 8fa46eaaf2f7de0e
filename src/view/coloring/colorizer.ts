// Splits a world into layers with one color each, so that renderers need not know what the colors
// mean.
import { forEachCell, type Rect } from "../../core/rect.js";
import { isAlive } from "../../core/rules/states.js";
import type { BaseWorld } from "../../core/world/base-world.js";
import type { SceneInputs } from "../build-scene.js";
import { getCellStyle } from "../cell-style.js";
import type { LookProps } from "../look.js";
import { round } from "../paths.js";
import type { Layer, Scene } from "../scene.js";
import { CELL_GAP, COLORS, OPACITIES } from "../theme.js";
import { CellList, forEachLiveCell } from "./cell-list.js";
import { isColorable } from "./cell-values.js";
import { getPlainScheme, SCHEMES, type Scheme, type Swatch } from "./schemes.js";
import { getDyingLayers, getLiveLayers } from "./states.js";

/** If a view has more cells than this, dead cells are too small to draw. */
export const MAX_DEAD_CELLS = 2 ** 18;
const showsDeadCells = ({ width, height }: Rect) => width * height <= MAX_DEAD_CELLS;

/** If a view may have more live cells than this, they are drawn without rounded corners. */
const MAX_ROUNDED_CELLS = 2 ** 17;

const TILE = "var(--life-dead, color-mix(in srgb, currentColor 9%, transparent))";
const NO_GROUND = { ...COLORS, dead: "transparent" };

export { trackAncestry } from "./ancestry-cache.js";

export function applyLook(plain: Scene, { look, ancestry, ramp, past = [] }: SceneInputs): Scene {
  const { world, geometry, colors, cellShape } = plain;
  const { colorBy, cellColor, cellGap = CELL_GAP, grid } = look;
  const forced = colors !== COLORS;
  const getSize = (scale = 1) => round((1 - cellGap) * scale);
  const usualStyle = getCellStyle(geometry, cellShape, getSize());

  const colored = (colorBy || cellColor) && isColorable(world);
  const scheme = colored && colorBy ? SCHEMES[colorBy](world, ancestry!) : getPlainScheme(world);
  const ownColor =
    colored &&
    cellColor &&
    ((x: number, y: number, state: number) =>
      cellColor({ x, y, state, age: ancestry!.age(x, y), neighbors: world.neighbors(x, y) }));

  // In forced-colors mode all cells have one color, so a rule's colors are shown as different
  // sizes.
  const scaleOf = (index: number, count: number) => (forced ? 1 - (0.7 * index) / count : 1);
  const getLive = (source: BaseWorld) =>
    getLiveLayers(source, colors.alive).map((layer, index, { length }) => ({
      ...layer,
      cellStyle: getCellStyle(geometry, cellShape, getSize(scaleOf(index, length))),
    }));
  const live = getLive(world);
  const dying = getDyingLayers(world, colors.alive, usualStyle, ramp);
  const trail = past.map((earlier, age) =>
    getLive(earlier).map((layer) => ({ ...layer, opacity: OPACITIES[age + 1] })),
  );
  const behind = dying.length ? dying : trail.reverse().flat();

  function layersIn(area: Rect): Layer[] {
    const layers: Layer[] = colored ? [...behind] : [...behind, ...live];
    if (colored) {
      for (const [swatch, cells] of groupBySwatch(plain, area, scheme, ownColor)) {
        const { color, scale } = swatch;
        layers.push({
          cells,
          color: forced && scheme.swatches.includes(swatch) ? colors.alive : color,
          cellStyle: scale ? getCellStyle(geometry, cellShape, getSize(scale)) : usualStyle,
        });
      }
    }
    if (grid === "tiles" && showsDeadCells(area)) {
      const cells = new CellList();
      forEachCell(area, (x, y) => cells.add(x, y));
      layers.unshift({ cells, color: forced ? colors.grid : TILE, cellStyle: usualStyle });
    }
    if (
      geometry.hexagonal ||
      Math.min(area.width * area.height, world.population) <= MAX_ROUNDED_CELLS
    )
      return layers;
    return layers.map((layer) => ({
      ...layer,
      cellStyle: { ...layer.cellStyle, glyph: undefined },
    }));
  }
  return {
    ...plain,
    layersIn,
    cellSizes: [
      ...new Set([
        ...scheme.swatches.map(({ scale }) => getSize(scale)),
        ...live.map((_, index) => getSize(scaleOf(index, live.length))),
      ]),
    ],
    ...(grid === "tiles" && { grid: false, colors: forced ? colors : NO_GROUND }),
  };
}

type OwnColor = (
  x: number,
  y: number,
  state: number,
) => ReturnType<Required<LookProps>["cellColor"]>;

/**
 * Groups the cells of an area by swatch. A color from `cellColor` takes priority over the scheme.
 */
function groupBySwatch(
  { world }: Scene,
  area: Rect,
  { swatches, also, swatchOf }: Scheme,
  ownColor?: OwnColor | false | null,
): [Swatch, CellList][] {
  const lists = swatches.map(() => new CellList());
  const ownLists = new Map<string, CellList>();
  function sort(x: number, y: number, state: number) {
    const color = ownColor && ownColor(x, y, state);
    if (color) {
      if (!ownLists.has(color)) ownLists.set(color, new CellList());
      ownLists.get(color)!.add(x, y);
    } else if (isAlive(world.setup.rule, state) || (!state && also?.read(x, y))) {
      lists[swatchOf(x, y)]!.add(x, y);
    }
  }
  const sortIfDead = (x: number, y: number) => world.read(x, y) || sort(x, y, 0);

  forEachLiveCell(world, area, (x, y) => sort(x, y, world.states > 2 ? world.read(x, y) : 1));
  if (ownColor && showsDeadCells(area)) forEachCell(area, sortIfDead);
  else if (also) forEachLiveCell(also, area, sortIfDead);
  return [
    ...swatches.map((swatch, index): [Swatch, CellList] => [swatch, lists[index]!]),
    ...Array.from(ownLists, ([color, cells]): [Swatch, CellList] => [{ color }, cells]),
  ];
}
