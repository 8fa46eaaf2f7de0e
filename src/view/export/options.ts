import type { Rect } from "../../core/rect.js";
import type { World } from "../../core/world/world.js";
import type { ColorBy } from "../look.js";
import type { CellShape } from "../theme.js";

/** How an exported picture looks. */
export interface ExportOptions {
  /** The cells to show. The default is the whole of a bounded board, and all live cells on the plane. */
  view?: Rect;
  /** A cell's width in pixels. The default is 16, or less to keep the picture within 2,048 a side, or a GIF within 640. */
  cellSize?: number;
  /** The shape of live cells on the square grid. The default is `"square"`. */
  cellShape?: CellShape;
  /** Whether to draw grid lines, where cells are large enough for them. The default is true. */
  grid?: boolean;
  /** Plain CSS colours, without `var()`. The default is teal on white; `dead` may be `"transparent"`. */
  colors?: { alive?: string; dead?: string; grid?: string };
  /** Colours cells as a board's `colorBy` does, in the default colours for a light page. */
  colorBy?: ColorBy;
  /** The earlier world from which ages and families count, such as `life.origin`. The default is the world itself. */
  origin?: World;
}

/** How an exported picture moves. */
export interface AnimationOptions extends ExportOptions {
  /** How many generations to show, up to 1,000, or `"period"` for a loop without a seam if there is one. */
  generations?: number | "period";
  /** Generations a second. The default is 10. */
  speed?: number;
}
