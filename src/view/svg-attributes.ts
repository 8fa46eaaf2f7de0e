// How paths are painted. Attributes alone do it, so a strict CSP changes nothing.
import { gridPath, HEXAGON_MATRIX, type Sheet } from "./paths.js";
import { CELL_GAP, LINE_WIDTH, type CellShape } from "./theme.js";

const ON_HEXAGONS = `matrix(${HEXAGON_MATRIX.map((part) => +part.toFixed(7)).join(" ")})`;

/** Dashes cut a row's line into cells: long flat ones for squares, and points with round caps for discs. */
const CUTS = {
  square: {
    strokeWidth: 1 - CELL_GAP,
    strokeDasharray: `${1 - CELL_GAP} ${CELL_GAP}`,
    transform: `translate(${CELL_GAP / 2} 0.5)`,
  },
  round: {
    strokeWidth: 1 - CELL_GAP,
    strokeDasharray: "0 1",
    strokeDashoffset: 0.5,
    strokeLinecap: "round",
    transform: "translate(0 0.5)",
  },
} as const;

/** For the group that holds a world's `cellPath`. */
export const cellAttributes = ({ geometry }: Sheet, color: string, shape: CellShape) =>
  geometry.hexagonal ? { fill: color, transform: ON_HEXAGONS } : { stroke: color, ...CUTS[shape] };

export const gridAttributes = (sheet: Sheet, color: string) => ({
  d: gridPath(sheet),
  fill: "none",
  stroke: color,
  ...(sheet.geometry.hexagonal
    ? { strokeWidth: 2 * LINE_WIDTH, transform: ON_HEXAGONS }
    : { strokeWidth: LINE_WIDTH }),
});
