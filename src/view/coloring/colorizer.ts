// Parts a world into layers of cells with a colour each. Neither renderer knows what the colours mean.
import { forEachCell, type Rect } from "../../core/rect.js";
import type { SceneInputs } from "../build-scene.js";
import { getCellStyle } from "../cell-style.js";
import type { LookProps } from "../look.js";
import { round } from "../paths.js";
import type { Layer, Scene } from "../scene.js";
import { CELL_GAP, COLORS } from "../theme.js";
import { CellList, forEachLiveCell } from "./cell-list.js";
import { isColorable } from "./cell-values.js";
import { PLAIN_SCHEME, SCHEMES, type Scheme, type Swatch } from "./schemes.js";
import { layersOfStates } from "./states.js";

/** In a view of more cells, the dead ones are too small to draw. */
const MAX_DEAD_CELLS = 2 ** 18;
const showsDeadCells = ({ width, height }: Rect) => width * height <= MAX_DEAD_CELLS;

const TILE = "var(--life-dead, color-mix(in srgb, currentColor 9%, transparent))";
const NO_GROUND = { ...COLORS, dead: "transparent" };

export { trackAncestry } from "./ancestry-cache.js";

export function applyLook(plain: Scene, { look, ancestry, ramp }: SceneInputs): Scene {
  const { world, geometry, colors, cellShape } = plain;
  const { colorBy, cellColor, cellGap = CELL_GAP, grid } = look;
  const forced = colors !== COLORS;
  const getSize = (scale = 1) => round((1 - cellGap) * scale);
  const usualStyle = getCellStyle(geometry, cellShape, getSize());

  const colored = (colorBy || cellColor) && isColorable(world);
  const scheme = colored && colorBy ? SCHEMES[colorBy](world, ancestry!) : PLAIN_SCHEME;
  const ownColor =
    colored &&
    cellColor &&
    ((x: number, y: number, state: number) =>
      cellColor({ x, y, state, age: ancestry!.age(x, y), neighbors: world.neighbors(x, y) }));

  const states =
    world.states > 2 ? layersOfStates(world, colors.alive, undefined, ramp) : undefined;

  function layersIn(area: Rect): Layer[] {
    // The last layer has the live cells. The layers before it have the trail or the dying cells.
    const layers: Layer[] = (states ?? plain.layersIn(area)).map((layer) => ({
      ...layer,
      cellStyle: usualStyle,
    }));
    if (colored) {
      layers.pop();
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
    return layers;
  }
  return {
    ...plain,
    layersIn,
    cellSizes: scheme.swatches.map(({ scale }) => getSize(scale)),
    ...(grid === "tiles" && { grid: false, colors: forced ? colors : NO_GROUND }),
  };
}

type OwnColor = (
  x: number,
  y: number,
  state: number,
) => ReturnType<Required<LookProps>["cellColor"]>;

/** Groups the cells of an area by swatch. A colour of the user's own comes before the scheme's. */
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
    } else if (state === 1 || (!state && also?.read(x, y))) {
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
