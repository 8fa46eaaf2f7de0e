import type { BaseWorld } from "../../core/worlds/base-world.js";
import { cellPaths, HEXAGON_MATRIX, type Sheet } from "../../view/paths.js";
import { CELL_GAP, type CellShape } from "../../view/theme.js";

export const HEXAGONS = `matrix(${HEXAGON_MATRIX.map((part) => part.toFixed(6)).join(" ")})`;

/** Dashes cut a row's line into cells: long flat ones for squares, and points with round caps for discs. */
const DASHES = {
  square: {
    strokeDasharray: `${1 - CELL_GAP} ${CELL_GAP}`,
    transform: `translate(${CELL_GAP / 2} 0.5)`,
  },
  round: {
    strokeDasharray: "0 1",
    strokeDashoffset: 0.5,
    strokeLinecap: "round",
    transform: "translate(0 0.5)",
  },
} as const;

interface SvgCellsProps {
  world: BaseWorld;
  sheet: Sheet;
  color: string;
  shape?: CellShape;
  opacity?: number;
}

/** A world's live cells, with a path for each row so that a snapshot's diff can be read. */
export function SvgCells({ world, sheet, color, shape = "square", opacity }: SvgCellsProps) {
  const paint = sheet.geometry.hexagonal
    ? { fill: color, transform: HEXAGONS }
    : { stroke: color, strokeWidth: 1 - CELL_GAP, ...DASHES[shape] };
  return (
    <g {...paint} opacity={opacity}>
      {cellPaths(world, sheet).map(([row, path]) => (
        <path key={row} d={path} />
      ))}
    </g>
  );
}
