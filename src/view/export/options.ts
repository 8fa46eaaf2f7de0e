import type { Rect } from "../../core/rect.js";
import type { World } from "../../core/world/world.js";
import type { ColorBy } from "../look.js";
import type { CellShape } from "../theme.js";

/** The options that control how an exported picture looks. */
export interface ExportOptions {
  /**
   * The rectangle of cells to show. Defaults to the whole board, or to all live cells if the world
   * is unbounded.
   */
  view?: Rect;
  /**
   * The width of one cell in pixels. Defaults to 16, or to less if the picture's longer side would
   * exceed 2,048 pixels (640 for a GIF).
   */
  cellSize?: number;
  /** The shape of each cell. Has no effect on a hexagonal grid. Defaults to `"square"`. */
  cellShape?: CellShape;
  /**
   * Whether to draw grid lines. They are omitted if cells are less than 4 pixels wide. Defaults to
   * `true`.
   */
  grid?: boolean;
  /**
   * The colors of live cells, the background (`dead`) and the grid lines, as CSS colors without
   * `var()`. A GIF accepts only hex and `rgb()` colors. In every format, `dead` can be
   * `"transparent"`. Defaults to teal on white.
   */
  colors?: { alive?: string; dead?: string; grid?: string };
  /**
   * Colors each cell by how long it has lived (`"age"`), by whether it is born, survives or dies in
   * the next generation (`"fate"`), or by the starting object that it descends from (`"lineage"`).
   * The colors are the defaults for a light page.
   */
  colorBy?: ColorBy;
  /**
   * The earlier world from which `colorBy` counts ages and lineages, such as `life.origin`.
   * Defaults to the exported world.
   */
  origin?: World;
}

/** The options that control how an exported animation looks and plays. */
export interface AnimationOptions extends ExportOptions {
  /**
   * The number of generations to show, from 1 to 1,000, or `"period"` for a seamless loop if the
   * pattern repeats. Defaults to 1 for an SVG and to `"period"` for a GIF.
   */
  generations?: number | "period";
  /** The playback speed in generations per second. A GIF plays at most 50. Defaults to 10. */
  speed?: number;
}
