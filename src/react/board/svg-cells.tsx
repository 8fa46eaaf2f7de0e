import type { BaseWorld } from "../../core/world/base-world.js";
import { cellPath, type Sheet } from "../../view/paths.js";
import { cellAttributes } from "../../view/svg-attributes.js";
import type { CellShape } from "../../view/theme.js";

interface SvgCellsProps {
  world: BaseWorld;
  sheet: Sheet;
  color: string;
  shape?: CellShape;
  opacity?: number;
}

/** A world's live cells. Their colour is on the group, so a new generation does not have it resolved again. */
export function SvgCells({ world, sheet, color, shape = "square", opacity }: SvgCellsProps) {
  return (
    <g {...cellAttributes(sheet, color, shape)} opacity={opacity}>
      <path d={cellPath(world, sheet)} />
    </g>
  );
}
