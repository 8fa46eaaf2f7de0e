import type { BaseWorld } from "../../core/worlds/base-world.js";
import { cellPaths, type Sheet } from "../../view/paths.js";
import { cellAttributes } from "../../view/svg-attributes.js";
import type { CellShape } from "../../view/theme.js";

interface SvgCellsProps {
  world: BaseWorld;
  sheet: Sheet;
  color: string;
  shape?: CellShape;
  opacity?: number;
}

/** A world's live cells, with a path for each row so that a snapshot's diff can be read. */
export function SvgCells({ world, sheet, color, shape = "square", opacity }: SvgCellsProps) {
  return (
    <g {...cellAttributes(sheet, color, shape)} opacity={opacity}>
      {cellPaths(world, sheet).map((path, index) => (
        <path key={index} d={path} />
      ))}
    </g>
  );
}
