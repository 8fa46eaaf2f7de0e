import { useEffect, useRef, useState } from "react";
import { bottomOf, clamp, intersection, middleOf, overlaps, rightOf } from "../../core/rect.js";
import type { Rect } from "../../core/rect.js";
import { keepContrast } from "../../view/dom/contrast-fallback.js";
import { rectAround, type Point } from "../../view/geometry.js";
import { round } from "../../view/paths.js";
import { CONTRAST_COLOR } from "../../view/theme.js";
import { useBoard } from "../interaction/use-board.js";
import { useFreePlace } from "./use-free-place.js";

interface LabelProps {
  /** The rectangle that the label belongs to, in drawing units. */
  box: Rect;
  below?: boolean;
  children: string;
}

/** Sizes in CSS pixels. `LETTER_WIDTH` is an estimate, used until the text has been measured. */
const [FONT_SIZE, LETTER_WIDTH, LINE_HEIGHT, PADDING, GAP] = [13, 8, 16, 9, 5];

/**
 * A text label that keeps its size at any zoom. It is placed above its box if possible, and
 * otherwise where it is in view and covers no other label.
 */
export function Label({ box, below, children }: LabelProps) {
  const { frame, pixel } = useBoard();
  const lines = breakLines(children, (frame.width / pixel - 2 * (PADDING + GAP)) / LETTER_WIDTH);
  const longest = Math.max(...lines.map(({ length }) => length));
  const textRef = useRef<SVGTextElement>(null);
  const [measured, setMeasured] = useState<number>();
  useEffect(
    () => setMeasured(Math.round(textRef.current?.getBBox?.().width ?? 0)),
    [children, longest, pixel],
  );
  const [width, height] = [
    (measured || LETTER_WIDTH * longest) + 2 * PADDING,
    LINE_HEIGHT * lines.length + PADDING - 3,
  ];

  const [reachX, reachY] = [(width / 2 + GAP) * pixel, (height / 2 + GAP) * pixel];
  const inSight = overlaps(box, frame);
  const part = inSight ? intersection(box, frame) : box;
  // The label is centered on its box, or else begins or ends at the box's middle.
  const shift = (width / 2 - PADDING) * pixel;
  const columns = [0, shift, -shift].map((offset) =>
    clamp(middleOf(part)[0] + offset, frame.x + reachX, rightOf(frame) - reachX),
  );
  const sides = [part.y - reachY, bottomOf(part) + reachY];
  const rows = (below ? sides.reverse() : sides).filter(
    (at) => at >= frame.y + reachY && at <= bottomOf(frame) - reachY,
  );
  const besides = [rightOf(part) + reachX, part.x - reachX]
    .filter((at) => at >= frame.x + reachX && at <= rightOf(frame) - reachX)
    .map((column): Point => [column, middleOf(part)[1]]);
  const middles = [
    ...columns.flatMap((column) => rows.map((row): Point => [column, row])),
    ...(rows.length ? besides : []),
    // The last resort is the inside of the box.
    [columns[0]!, part.y + reachY] as const,
  ];
  const places = inSight ? middles.map((at) => rectAround(at, width * pixel, height * pixel)) : [];
  const [x, y] = middles[useFreePlace(textRef, places)] ?? middles[0]!;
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

/**
 * Breaks text into lines of at most `letters` characters, without splitting a word. Lines keep
 * their trailing spaces, so that screen readers get the original text.
 */
const breakLines = (text: string, letters: number) =>
  text.match(RegExp(`.{1,${Math.max(1, Math.floor(letters))}}(\\s+|$)|\\S+\\s*`, "g")) ?? [text];
