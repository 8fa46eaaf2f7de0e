import { useContext, useEffect, useRef, useState } from "react";
import { intersection, middleOf, overlaps, type Rect } from "../../core/rect.js";
import { keepContrast } from "../../view/dom/contrast-fallback.js";
import {
  breakLabel,
  FONT_SIZE,
  getLabelSize,
  LINE_HEIGHT,
  listLabelPlaces,
  type LabelSide,
} from "../../view/highlight/label-places.js";
import { round } from "../../view/paths.js";
import { CONTRAST_COLOR } from "../../view/theme.js";
import { PaneContext } from "../interaction/use-board.js";
import { useFreePlace } from "./use-free-place.js";

interface LabelProps {
  /** The rectangle that the label belongs to, in drawing units. */
  box: Rect;
  side: LabelSide;
  children: string;
}

/**
 * A text label that keeps its size at any zoom. It is placed on the given side of its box if
 * possible, and otherwise where it is in view and covers neither the box nor another label.
 */
export function Label({ box, side, children }: LabelProps) {
  const { board, pauseButton } = useContext(PaneContext)!;
  const { frame, pixel } = board;
  const lines = breakLabel(children, frame.width / pixel);
  const textRef = useRef<SVGTextElement>(null);
  const [measured, setMeasured] = useState<number>();
  useEffect(
    () => setMeasured(Math.round(textRef.current?.getBBox?.().width ?? 0)),
    [children, lines.length, pixel],
  );
  const size = getLabelSize(lines, measured);
  const { width, height } = size;

  const inSight = overlaps(box, frame);
  const part = inSight ? intersection(box, frame) : box;
  const places = listLabelPlaces({ box: part, frame, size, pixel, side, pauseButton }).map(
    ({ rect }) => rect,
  );
  const [x, y] = middleOf(places[useFreePlace(textRef, inSight ? places : [])] ?? places[0]!);
  return (
    // A label that is out of view becomes transparent, so that screen readers still find it.
    <g
      ref={keepContrast}
      transform={`translate(${round(x)} ${round(y)}) scale(${+pixel.toPrecision(4)})`}
      opacity={inSight ? undefined : 0}
    >
      <rect
        x={-width / 2}
        y={-height / 2}
        width={width}
        height={height}
        rx={11}
        fill="Canvas"
        strokeWidth={1.5}
        style={{ fill: CONTRAST_COLOR }}
      />
      <text
        ref={textRef}
        role="note"
        fill="currentColor"
        stroke="none"
        fontSize={FONT_SIZE}
        fontWeight={600}
        textAnchor="middle"
      >
        {lines.map((line, index) => (
          <tspan
            key={index}
            x={0}
            y={LINE_HEIGHT * (index - (lines.length - 1) / 2) + 0.35 * FONT_SIZE}
          >
            {line}
          </tspan>
        ))}
      </text>
    </g>
  );
}
