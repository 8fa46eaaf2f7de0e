import { cellPath, type PathRegion } from "../../view/paths.js";
import type { Layer } from "../../view/scene.js";
import { cellAttributes, opacityAttributes } from "../../view/svg-attributes.js";

/** A layer's cells. Their colour is on the group, so a new generation does not have it resolved again. */
export function SvgCells({ region, ...layer }: Layer & { region: PathRegion }) {
  const { cells, color, cellStyle } = layer;
  return (
    <g {...cellAttributes(region, color, cellStyle)} {...opacityAttributes(layer)}>
      <path d={cellPath(cells, region, cellStyle?.glyph)} />
    </g>
  );
}
