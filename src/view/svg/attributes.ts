// How paths are painted. Attributes alone do it, so a strict CSP changes nothing.
import { gridPath, HEXAGON_MATRIX, round, type PathRegion } from "../paths.js";
import type { CellStyle, Layer, Scene } from "../scene.js";
import { CELL_GAP, LINE_WIDTH } from "../theme.js";

const ON_HEXAGONS = `matrix(${HEXAGON_MATRIX.map((part) => +part.toFixed(7)).join(" ")})`;

/**
 * For the group that holds a `cellPath`. Dashes cut a row's line into cells: long flat ones for
 * squares, and points with round caps for discs.
 */
export function cellAttributes({ geometry }: PathRegion, color: string, cellStyle: CellStyle = {}) {
  const { size = 1 - CELL_GAP, shape, glyph } = cellStyle;
  if (geometry.hexagonal) return { fill: color, transform: ON_HEXAGONS };
  if (glyph) return { fill: color };
  const dashes =
    shape === "round"
      ? ({
          strokeDasharray: "0 1",
          strokeDashoffset: 0.5,
          strokeLinecap: "round",
          transform: "translate(0 0.5)",
        } as const)
      : {
          strokeDasharray: `${size} ${round(1 - size)}`,
          transform: `translate(${round((1 - size) / 2)} 0.5)`,
        };
  return { stroke: color, strokeWidth: size, ...dashes };
}

/** Without a GPU, Chromium darkens all that lies under a translucent group a little, which many shades would add up. */
export const opacityAttributes = ({ opacity, isShade }: Layer) =>
  isShade ? { fillOpacity: opacity, strokeOpacity: opacity } : opacity ? { opacity } : {};

export const gridAttributes = (region: PathRegion, color: string) => ({
  d: gridPath(region),
  fill: "none",
  stroke: color,
  ...(region.geometry.hexagonal
    ? { strokeWidth: 2 * LINE_WIDTH, transform: ON_HEXAGONS }
    : { strokeWidth: LINE_WIDTH }),
});

/** The `preserveAspectRatio` of a picture and of all that lies over it. */
export const fitOf = ({ cover }: Scene) => (cover ? "xMidYMid slice" : undefined);
