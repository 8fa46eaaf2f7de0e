import { useMemo } from "react";
import { groundPath, type Sheet } from "../../view/paths.js";
import type { Scene } from "../../view/scene.js";
import { gridAttributes } from "../../view/svg-attributes.js";
import { OPACITIES } from "../../view/theme.js";
import { SvgCells } from "./svg-cells.js";

/** The ground, grid and cells of one pane. */
export function SvgPane({ scene, sheet }: { scene: Scene; sheet: Sheet }) {
  const { worlds, colors, cellShape, grid } = scene;
  const ground = useMemo(
    () => (
      <>
        <path d={groundPath(sheet)} fill={colors.dead} />
        {grid && <path {...gridAttributes(sheet, colors.grid)} />}
      </>
    ),
    [sheet, colors, grid],
  );
  const layers = worlds.map((world, age) => (
    <SvgCells
      key={age}
      world={world}
      sheet={sheet}
      color={colors.alive}
      shape={cellShape}
      opacity={age ? OPACITIES[age] : undefined}
    />
  ));
  return (
    <>
      {ground}
      {layers.reverse()}
    </>
  );
}
