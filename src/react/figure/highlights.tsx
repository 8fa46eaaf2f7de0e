// Draws the outlines of a figure's highlights, in its still picture and in each frame.
import type { ReactNode } from "react";
import { fail, quote } from "../../core/errors.js";
import { checkColor } from "../../view/check-color.js";
import { getFollowedMark, updateFollower, type Run } from "../../view/highlight/follower.js";
import { checkLabelSide } from "../../view/highlight/label-places.js";
import { createMark, HIGHLIGHT_COLOR, MARK_ATTRIBUTES } from "../../view/highlight/mark.js";
import { mappingOf } from "../../view/interaction/positions.js";
import { formatRect, roundRect } from "../../view/paths.js";
import type { CreateElement, Pane, Scene } from "../../view/scene.js";
import { guessScale } from "../../view/svg/overlay.js";
import type { HighlightProps } from "../children/highlight.js";

export function checkHighlights(highlights: readonly HighlightProps[]): void {
  const rule = "highlights must be a list such as [{ area, label }]";
  if (!Array.isArray(highlights)) fail("invalid-option", `${rule}, not ${quote(highlights)}.`);
  highlights.forEach((item: unknown, index) => {
    if (typeof item !== "object" || !item)
      fail("invalid-option", `${rule}, but highlights[${index}] is ${quote(item)}.`);
  });
}

export type FigureHighlight = ReturnType<typeof prepareHighlight>;

/** Checks a highlight's props, and returns them with a function that finds its mark in a scene. */
export function prepareHighlight(props: HighlightProps, run: Run, cellSize: number | undefined) {
  const {
    area,
    cells,
    followFrom,
    label,
    labelSide,
    color = HIGHLIGHT_COLOR,
    ...attributes
  } = props;
  checkColor(color);
  const follower =
    followFrom == null ? undefined : updateFollower(undefined, { area, cells, followFrom }, run);
  return {
    label: label ? String(label) : undefined,
    side: checkLabelSide(labelSide),
    color,
    attributes,
    follows: !!follower,
    getMark({ geometry, world }: Scene, { view, frame }: Pane) {
      const pixel = view.width / frame.width / guessScale(geometry, cellSize);
      const board = { ...mappingOf(geometry), hexagonal: geometry.hexagonal, pixel };
      return follower
        ? getFollowedMark(board, follower, world, run.loop)
        : createMark(board, { area, cells });
    },
  };
}

export function drawOutline(
  h: CreateElement<ReactNode>,
  { getMark, color, attributes }: FigureHighlight,
  scene: Scene,
  pane: Pane,
): ReactNode {
  const mark = getMark(scene, pane);
  return (
    mark &&
    h("g", attributes, h("path", { d: mark.path, fill: color, stroke: color, ...MARK_ATTRIBUTES }))
  );
}

/** Returns the attributes of an `<svg>` in which the children use a pane's coordinates. */
export const getPaneAttributes = ({ frame, view }: Pane) => ({
  ...roundRect(frame),
  viewBox: formatRect(view),
});
