import { memo } from "react";
import { attempt } from "../../core/attempt.js";
import { createWorldWith } from "../../core/create/create-world-with.js";
import { FULL_ENGINE } from "../../core/create/full-engine.js";
import type { WorldOptions } from "../../core/create/world-options.js";
import type { LifeError } from "../../core/errors.js";
import { middleOf } from "../../core/rect.js";
import { layersOfStates } from "../../view/coloring/states.js";
import { geometryOf, projectRect, rectAround } from "../../view/geometry.js";
import { formatRect, getPathRegion } from "../../view/paths.js";
import { ErrorMessage } from "../error-message.js";
import { usePatternCode } from "../modules/loader.js";
import { SvgCells } from "../picture/svg-picture.js";
import type { StyleOverrides } from "../style-overrides.js";

interface ThumbnailProps extends Pick<WorldOptions, "pattern"> {
  color: string;
  styling: StyleOverrides;
  describeError: (error: LifeError) => string;
}

const [WIDTH, HEIGHT] = [64, 40];
const MAX_CELL_PX = 7;

/** A pattern's cells with no board round them. */
export const Thumbnail = memo(function Thumbnail({
  pattern,
  color,
  styling,
  describeError,
}: ThumbnailProps) {
  const { isWaiting, fetchError } = usePatternCode(pattern);
  const { value: world, error: badPattern } = attempt(() =>
    isWaiting ? undefined : createWorldWith(FULL_ENGINE, { pattern }),
  );
  const error = badPattern ?? fetchError;
  if (error) return <ErrorMessage styling={styling}>{describeError(error)}</ErrorMessage>;
  if (!world) return <svg aria-hidden width={WIDTH} height={HEIGHT} />;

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
});
