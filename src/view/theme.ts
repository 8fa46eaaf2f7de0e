/**
 * The board's colors as CSS values. The fallbacks derive from the text color, so they suit any
 * page.
 */
export const COLORS = {
  alive: "var(--life-alive, color-mix(in oklab, currentColor 22%, #00a5a0))",
  dead: "var(--life-dead, color-mix(in srgb, currentColor 4%, transparent))",
  grid: "var(--life-grid, color-mix(in srgb, currentColor 11%, transparent))",
};

export type Colors = typeof COLORS;

export const FORCED_COLORS: Colors = {
  alive: "CanvasText",
  dead: "Canvas",
  grid: "color-mix(in srgb, CanvasText 25%, Canvas)",
};

/**
 * Resolves to white for dark text and to black for light text. Older browsers also need
 * `keepContrast`.
 */
export const CONTRAST_COLOR = "oklch(from currentColor calc((0.6 - l) * 1000) 0 0)";

export const RADIUS = "var(--life-radius, 8px)";

/** The gap between live cells and the width of a grid line, as fractions of a cell's width. */
export const CELL_GAP = 0.1;
export const LINE_WIDTH = 0.05;

/** The opacity of the current generation, followed by that of each earlier one in a trail. */
export const OPACITIES = [1, 0.22, 0.11, 0.05];

export const CELL_SHAPES = ["square", "round", "rounded"] as const;

/** The shape of cells on a square grid. Later releases may add more shapes. */
export type CellShape = (typeof CELL_SHAPES)[number];
