import { memo } from "react";
import type { LifeError } from "../../core/errors.js";
import { middleOf } from "../../core/rect.js";
import { buildWorld } from "../../core/worlds/build-world.js";
import type { WorldOptions } from "../../core/worlds/world-options.js";
import { geometryOf, projectRect, rectAround } from "../../view/geometry.js";
import { formatRect, sheetOf } from "../../view/paths.js";
import { attempt } from "../attempt.js";
import { SvgCells } from "../board/svg-cells.js";
import { ErrorMessage } from "../error-message.js";

interface ThumbnailProps extends Pick<WorldOptions, "pattern"> {
  color: string;
  describeError: (error: LifeError) => string;
}

const [WIDTH, HEIGHT] = [64, 40];
const LARGEST_CELL = 7;

/** A pattern's cells with no board round them. */
export const Thumbnail = memo(function Thumbnail({
  pattern,
  color,
  describeError,
}: ThumbnailProps) {
  const { value: world, error } = attempt(() => buildWorld({ pattern }));
  if (error) return <ErrorMessage>{describeError(error)}</ErrorMessage>;

  const { board, rule } = world.setup;
  const geometry = geometryOf({ ...board, edges: "infinite", width: WIDTH }, rule.neighborhood);
  const box = world.bounds ? projectRect(geometry, world.bounds) : geometry.home;
  const cellSize = Math.min(WIDTH / box.width, HEIGHT / box.height, LARGEST_CELL);
  const sheet = sheetOf(geometry, rectAround(middleOf(box), WIDTH / cellSize, HEIGHT / cellSize));
  return (
    <svg aria-hidden width={WIDTH} height={HEIGHT} viewBox={formatRect(sheet.viewBox)}>
      <SvgCells world={world} sheet={sheet} color={color} />
    </svg>
  );
});
