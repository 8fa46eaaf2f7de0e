import { useMemo } from "react";
import { groundPath, type PathRegion } from "../../view/paths.js";
import type { Scene } from "../../view/scene.js";
import { gridAttributes } from "../../view/svg-attributes.js";
import { SvgCells } from "./svg-cells.js";

/** The ground, grid and cells of one pane. */
export function SvgPane({ scene, region }: { scene: Scene; region: PathRegion }) {
  const { colors, grid } = scene;
  const ground = useMemo(
    () => (
      <>
        <path d={groundPath(region)} fill={colors.dead} />
        {grid && <path {...gridAttributes(region, colors.grid)} />}
      </>
    ),
    [region, colors, grid],
  );
  return (
    <>
      {ground}
      {scene.layersIn(region.area).map((layer, index) => (
        <SvgCells key={index} region={region} {...layer} />
      ))}
    </>
  );
}
