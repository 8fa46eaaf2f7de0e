import { useMemo } from "react";
import { attempt } from "../../core/attempt.js";
import { createWorldWith } from "../../core/create/create-world-with.js";
import { FULL_ENGINE } from "../../core/create/full-engine.js";
import type { WorldOptions } from "../../core/create/world-options.js";
import { middleOf } from "../../core/rect.js";
import type { BaseWorld } from "../../core/world/base-world.js";
import { layersOfStates } from "../../view/coloring/states.js";
import { geometryOf, projectRect, rectAround } from "../../view/geometry.js";
import { formatRect, getPathRegion } from "../../view/paths.js";
import { useColors } from "../hooks/use-media-query.js";
import { usePatternCode } from "../modules/loader.js";
import { SvgCells } from "../picture/svg.js";

const [WIDTH, HEIGHT] = [64, 40];
const MAX_CELL_PX = 7;

/** Returns a picture of a pattern's cells without a board around them, or else an error. */
export function useThumbnail(pattern: WorldOptions["pattern"]) {
  const { alive } = useColors();
  const { isWaiting, fetchError } = usePatternCode(pattern);
  const { value: thumbnail, error } = useMemo(
    () =>
      attempt(() =>
        isWaiting ? (
          <svg aria-hidden width={WIDTH} height={HEIGHT} />
        ) : (
          drawThumbnail(createWorldWith(FULL_ENGINE, { pattern }), alive)
        ),
      ),
    [pattern, isWaiting, alive],
  );
  return { thumbnail, error: error ?? fetchError };
}

function drawThumbnail(world: BaseWorld, color: string) {
  const { board, rule } = world.setup;
  const geometry = geometryOf({ ...board, edges: "infinite", width: WIDTH }, rule.neighborhood);
  const box = world.bounds ? projectRect(geometry, world.bounds) : geometry.home;
  const cellSize = Math.min(WIDTH / box.width, HEIGHT / box.height, MAX_CELL_PX);
  const region = getPathRegion(
    geometry,
    rectAround(middleOf(box), WIDTH / cellSize, HEIGHT / cellSize),
  );
  return (
    <svg aria-hidden width={WIDTH} height={HEIGHT} viewBox={formatRect(region.viewBox)}>
      {layersOfStates(world, color).map((layer, index) => (
        <SvgCells key={index} region={region} {...layer} />
      ))}
    </svg>
  );
}
