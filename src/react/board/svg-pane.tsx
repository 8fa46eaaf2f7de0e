import { useMemo } from "react";
import { groundPath, type Sheet } from "../../view/paths.js";
import type { Scene } from "../../view/scene.js";
import { gridAttributes } from "../../view/svg-attributes.js";
import { SvgCells } from "./svg-cells.js";

/** The ground, grid and cells of one pane. */
export function SvgPane({ scene, sheet }: { scene: Scene; sheet: Sheet }) {
  const { colors, grid } = scene;
  const ground = useMemo(
    () => (
      <>
        <path d={groundPath(sheet)} fill={colors.dead} />
        {grid && <path {...gridAttributes(sheet, colors.grid)} />}
      </>
    ),
    [sheet, colors, grid],
  );
  const layers = scene.layersIn(sheet.area);
  // Ground and grid take as long to paint as the cells. With several layers or a camera, little would be saved.
  const apart = scene.isBusy && layers.length === 1 && scene.panes[0]!.view === scene.geometry.home;
  return (
    <>
      {ground}
      {layers.map((layer, index) => (
        <SvgCells key={apart ? "apart" : index} sheet={sheet} apart={apart} {...layer} />
      ))}
    </>
  );
}
