import { cellPath, type Sheet } from "../../view/paths.js";
import type { Layer } from "../../view/scene.js";
import { cellAttributes, opacityAttributes } from "../../view/svg-attributes.js";

/** A layer's cells. Their colour is on the group, so a new generation does not have it resolved again. */
export function SvgCells({ sheet, ...layer }: Layer & { sheet: Sheet }) {
  const { cells, color, cut } = layer;
  return (
    <g {...cellAttributes(sheet, color, cut)} {...opacityAttributes(layer)}>
      <path d={cellPath(cells, sheet, cut?.glyph)} />
    </g>
  );
}
