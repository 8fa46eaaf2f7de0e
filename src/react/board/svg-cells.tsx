import { cellPath, type Sheet } from "../../view/paths.js";
import type { Layer } from "../../view/scene.js";
import { cellAttributes } from "../../view/svg-attributes.js";

/** A layer's cells. Their colour is on the group, so a new generation does not have it resolved again. */
export function SvgCells({ sheet, cells, color, cut, opacity }: Layer & { sheet: Sheet }) {
  return (
    <g {...cellAttributes(sheet, color, cut)} opacity={opacity}>
      <path d={cellPath(cells, sheet, cut?.glyph)} />
    </g>
  );
}
