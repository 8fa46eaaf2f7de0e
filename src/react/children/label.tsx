import { useEffect, useRef, useState } from "react";
import { bottomOf, clamp, intersection, middleOf, overlaps, rightOf } from "../../core/rect.js";
import type { Rect } from "../../core/rect.js";
import { round } from "../../view/paths.js";
import { BACKING } from "../../view/theme.js";
import { useBoard } from "../stage/use-board.js";

interface LabelProps {
  /** What it names, in points. */
  box: Rect;
  children: string;
}

/** In CSS pixels. A letter's width is a guess, until the text has been measured. */
const [FONT_SIZE, LETTER, HEIGHT, PADDING, GAP] = [13, 7, 22, 9, 5];

/** A tag of one size at any zoom. It lies above its box, or wherever it stays in view. */
export function Label({ box, children }: LabelProps) {
  const { frame, pixel } = useBoard();
  const textRef = useRef<SVGTextElement>(null);
  const [measured, setMeasured] = useState<number>();
  useEffect(
    () => setMeasured(Math.round(textRef.current!.getComputedTextLength?.() ?? 0)),
    [children, pixel],
  );
  const width = (measured || LETTER * children.length) + 2 * PADDING;

  const [reachX, reachY] = [(width / 2 + GAP) * pixel, (HEIGHT / 2 + GAP) * pixel];
  const inSight = overlaps(box, frame);
  const part = inSight ? intersection(box, frame) : box;
  const x = clamp(middleOf(part)[0], frame.x + reachX, rightOf(frame) - reachX);
  const y =
    [part.y - reachY, bottomOf(part) + reachY].find(
      (at) => at >= frame.y + reachY && at <= bottomOf(frame) - reachY,
    ) ?? part.y + reachY;
  return (
    // Out of sight, it is still there for screen readers.
    <g
      transform={`translate(${round(x)} ${round(y)}) scale(${+pixel.toPrecision(4)})`}
      opacity={inSight ? undefined : 0}
    >
      <rect
        x={-width / 2}
        y={-HEIGHT / 2}
        width={width}
        height={HEIGHT}
        rx={HEIGHT / 2}
        fill="Canvas"
        strokeWidth={1.5}
        style={{ fill: BACKING }}
      />
      <text
        ref={textRef}
        role="note"
        dy="0.35em"
        fill="currentColor"
        stroke="none"
        fontSize={FONT_SIZE}
        fontWeight={600}
        textAnchor="middle"
      >
        {children}
      </text>
    </g>
  );
}
