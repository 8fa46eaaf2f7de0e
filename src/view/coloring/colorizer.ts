// Parts a world into layers of cells with a colour each. Neither renderer knows what the colours mean.
import { checkChoice } from "../../core/checks.js";
import { fail, quote } from "../../core/errors.js";
import { forEachCell, type Rect } from "../../core/rect.js";
import { getCellStyle } from "../cell-style.js";
import { round } from "../paths.js";
import type { Layer, Scene } from "../scene.js";
import { CELL_GAP, COLORS } from "../theme.js";
import { Chronicle, type Run } from "./ancestry-cache.js";
import type { Ancestry } from "./ancestry.js";
import { CellList, forEachLiveCell } from "./cell-list.js";
import { isColorable } from "./cell-values.js";
import { needsColorizer, type CellLook } from "./options.js";
import { PLAIN_SCHEME, SCHEMES, type Scheme, type Swatch } from "./schemes.js";

/** In a view of more cells, the dead ones are too small to draw. */
const MAX_DEAD_CELLS = 2 ** 18;
const showsDeadCells = ({ width, height }: Rect) => width * height <= MAX_DEAD_CELLS;

const TILE = "var(--life-dead, color-mix(in srgb, currentColor 9%, transparent))";
const NO_GROUND = { ...COLORS, dead: "transparent" };

export function checkLook({ colorBy, cellColor, cellGap = CELL_GAP }: CellLook): void {
  if (colorBy) checkChoice("colorBy", colorBy, Object.keys(SCHEMES));
  if (cellColor && typeof cellColor !== "function") {
    fail("invalid-option", `cellColor must be a function, not ${quote(cellColor)}.`);
  }
  if (!(typeof cellGap === "number" && cellGap >= 0 && cellGap < 1)) {
    fail("invalid-option", `cellGap must be 0 or more and below 1, not ${quote(cellGap)}.`);
  }
}

/** Returns a function that gives a plain scene another look. It remembers the run, so it serves one board. */
export function createColorist() {
  const chronicle = new Chronicle();
  return (plain: Scene, look: CellLook, run: Run) =>
    applyLook(plain, look, () => chronicle.ancestryOf(plain.world, run));
}

function applyLook(plain: Scene, look: CellLook, ancestry: () => Ancestry): Scene {
  if (!needsColorizer(look)) return plain;
  const { world, geometry, colors, cellShape } = plain;
  const { colorBy, cellColor, cellGap = CELL_GAP, grid } = look;
  const forced = colors !== COLORS;
  const cellStyle = (scale = 1) => getCellStyle(geometry, cellShape, round((1 - cellGap) * scale));

  const colored = (colorBy || cellColor) && isColorable(world);
  const scheme = colored && colorBy ? SCHEMES[colorBy](world, ancestry) : PLAIN_SCHEME;
  const ages = colored && cellColor && ancestry();
  const ownColor =
    ages &&
    ((x: number, y: number, state: number) =>
      cellColor({ x, y, state, age: ages.age(x, y), neighbors: world.neighbors(x, y) }));

  function layersIn(area: Rect): Layer[] {
    // The last of the plain layers has the live cells, and those before it their trail or the dying ones.
    const layers = plain.layersIn(area).map((layer) => ({ ...layer, cellStyle: cellStyle() }));
    if (colored) {
      layers.pop();
      for (const [swatch, cells] of groupBySwatch(plain, area, scheme, ownColor)) {
        const { color, scale } = swatch;
        layers.push({
          cells,
          color: forced && scheme.swatches.includes(swatch) ? colors.alive : color,
          cellStyle: cellStyle(scale),
        });
      }
    }
    if (grid === "tiles" && showsDeadCells(area)) {
      const cells = new CellList();
      forEachCell(area, (x, y) => cells.add(x, y));
      layers.unshift({ cells, color: forced ? colors.grid : TILE, cellStyle: cellStyle() });
    }
    return layers;
  }
  return {
    ...plain,
    layersIn,
    ...(grid === "tiles" && { grid: false, colors: forced ? colors : NO_GROUND }),
  };
}

type OwnColor = (
  x: number,
  y: number,
  state: number,
) => ReturnType<Required<CellLook>["cellColor"]>;

/** The cells of an area by ink. A colour of the user's own comes before the scheme's. */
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
