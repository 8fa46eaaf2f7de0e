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
  return (
    <>
      {ground}
      {scene.layersIn(sheet.area).map((layer, index) => (
        <SvgCells key={index} sheet={sheet} {...layer} />
      ))}
    </>
  );
}
