// The first picture of a background: its text or pattern in the middle, or else a soup.
import { MAX_SIDE } from "../../core/checks.js";
import type { Engine } from "../../core/create/engine.js";
import { centered } from "../../core/create/placement.js";
import { chooseSoupDensity } from "../../core/create/soup-density.js";
import { decodeRuns } from "../../core/patterns/encoding.js";
import type { Pattern } from "../../core/patterns/pattern.js";
import { moveRuns, type Runs } from "../../core/patterns/runs.js";
import { soup } from "../../core/patterns/soup.js";
import { patternFromText } from "../../core/patterns/text.js";
import { clamp, type Size } from "../../core/rect.js";
import type { Board } from "../../core/rules/board.js";
import type { BaseWorld, Setup } from "../../core/world/base-world.js";
import { latticeOf } from "../geometry.js";

/** A torus of this size, with those of the cells that fit on it. */
export function onTorus(
  engine: Engine,
  setup: Setup,
  { width, height }: Size,
  runs: Runs,
): BaseWorld {
  const board: Board = { edges: "torus", width, height, margin: 0, shift: 0, sideways: false };
  return engine.store({ ...setup, board }, (visit) =>
    runs((x, y, length, state) => {
      const [left, right] = [Math.max(0, x), Math.min(width, x + length)];
      if (y >= 0 && y < height && left < right) visit(left, y, right - left, state);
    }),
  );
}

/** The share of the board's width, and of its height, that a text may take. */
const TEXT_ROOM = { width: 0.8, height: 0.6 };

const SOUP_DENSITY = 0.2;

/** A text as large as fits, broken between words if it must be. */
function fitText(text: string, { width, height }: Size): Pattern {
  const fits = (line: string) => patternFromText(line).width <= width - 2;
  const wrapped = text.replace(/.+/g, (line) =>
    line
      .split(" ")
      .reduce(
        (done, word) => done + (fits(`${done.split("\n").at(-1)} ${word}`) ? " " : "\n") + word,
      ),
  );
  const small = patternFromText(wrapped);
  const scale = Math.min(
    (width * TEXT_ROOM.width) / small.width,
    (height * TEXT_ROOM.height) / small.height,
  );
  return small.population && scale >= 2
    ? patternFromText(wrapped, { scale: Math.floor(scale) })
    : small;
}

/** In CSS pixels. Cells shrink as far as this to show a long word or a large pattern whole. */
const MIN_CELL_PX = 3;

/** The smallest board that covers a box. Rows of hexagons have ragged ends, which need a cell more. */
export function boardFor({ width, height }: Size, cellSize: number, { rule }: Setup): Size {
  const hexagonal = rule.neighborhood === "hexagonal";
  const cells = (pixels: number) =>
    clamp(Math.ceil(pixels / cellSize) + +hexagonal, rule.range > 1 ? 2 * rule.range : 0, MAX_SIDE);
  return { width: cells(width), height: cells(height / latticeOf(hexagonal).rowHeight) };
}

/** The size that is asked for, or the largest below it at which the text or pattern is whole. */
export function cellSizeFor(
  loaded: BaseWorld,
  text: string | undefined,
  box: Size,
  asked: number,
): number {
  let cellSize = asked;
  for (; cellSize > MIN_CELL_PX; cellSize = Math.ceil(Math.min(cellSize - 1, cellSize * 0.9))) {
    const board = boardFor(box, cellSize, loaded.setup);
    const shown = text ? fitText(text, board) : loaded.bounds;
    if (!shown || (shown.width + 2 <= board.width && shown.height + 2 <= board.height)) break;
  }
  return cellSize;
}

/** The opening for a size, under the rule of the world that was loaded. */
export function createFirstWorld(
  engine: Engine,
  loaded: BaseWorld,
  text: string | undefined,
  size: Size,
): BaseWorld {
  const setup = { ...loaded.setup, generation: 0 };
  const { bounds } = loaded;
  if (!text && bounds) {
    const [x, y] = centered(bounds, size);
    return onTorus(engine, setup, size, moveRuns(loaded.runs(), x - bounds.x, y - bounds.y));
  }
  const pattern = text
    ? fitText(text, size)
    : soup({ ...size, density: chooseSoupDensity(engine, setup.rule) ?? SOUP_DENSITY });
  return onTorus(
    engine,
    setup,
    size,
    moveRuns(decodeRuns(pattern.encoded), ...centered(pattern, size)),
  );
}
