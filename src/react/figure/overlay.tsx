// Draws a figure's highlights and children. Labels are HTML, so that they keep their size when the
// figure scales.
import type { ReactNode } from "react";
import { fail, quote } from "../../core/errors.js";
import {
  bottomOf,
  intersection,
  middleOf,
  overlaps,
  rectBetween,
  rightOf,
  type Rect,
} from "../../core/rect.js";
import { checkColor } from "../../view/check-color.js";
import { pictureOf } from "../../view/geometry.js";
import { createMark, HIGHLIGHT_COLOR, MARK_ATTRIBUTES } from "../../view/interaction/mark.js";
import { mappingOf } from "../../view/interaction/positions.js";
import { toPicture } from "../../view/interaction/viewport.js";
import { formatRect, round, roundRect } from "../../view/paths.js";
import type { Pane, Scene } from "../../view/scene.js";
import { guessScale, OVER_PICTURE, SLANTED } from "../../view/svg/overlay.js";
import type { HighlightProps } from "../children/highlight.js";
import { PICTURE_STYLE } from "../picture/svg.js";
import { BADGE_CLASS, BADGE_CSS, type FigureStyles } from "./styles.js";

/** In CSS pixels. */
const [LABEL_HEIGHT, LABEL_GAP] = [22, 5];

const LABEL_STYLE = {
  position: "absolute",
  top: 0,
  left: 0,
  boxSizing: "border-box",
  width: "max-content",
  maxWidth: "100%",
  padding: "2px 8px",
  borderRadius: "11px",
  fontSize: "13px",
  fontWeight: 600,
  lineHeight: "16px",
  textAlign: "center",
} as const;

function checkHighlights(highlights: unknown): void {
  const rule = "highlights must be a list such as [{ area, label }]";
  if (!Array.isArray(highlights)) fail("invalid-option", `${rule}, not ${quote(highlights)}.`);
  highlights.forEach((item: unknown, index) => {
    if (typeof item !== "object" || !item)
      fail("invalid-option", `${rule}, but highlights[${index}] is ${quote(item)}.`);
  });
}

interface OverlayContent {
  highlights: readonly HighlightProps[];
  children: ReactNode;
  cellSize: number | undefined;
}

export function drawOverlay(
  { geometry, panes }: Scene,
  { highlights, children, cellSize }: OverlayContent,
  styles: FigureStyles,
): ReactNode {
  checkHighlights(highlights);
  if (!highlights.length && children == null) return;

  const { hexagonal } = geometry;
  const picture = pictureOf(geometry);
  const scale = guessScale(geometry, cellSize);
  const labels: ReactNode[] = [];

  function drawHighlight(pane: Pane, highlight: HighlightProps, key: number) {
    const { area, cells, label, labelSide, color = HIGHLIGHT_COLOR, ...attributes } = highlight;
    checkColor(color);
    const pixel = pane.view.width / pane.frame.width / scale;
    const mark = createMark({ ...mappingOf(geometry), hexagonal, pixel }, { area, cells });
    if (!mark) return;
    if (label && overlaps(mark.labelBox, pane.view)) {
      const seen = intersection(mark.labelBox, pane.view);
      const box = rectBetween(
        ...toPicture(pane, [seen.x, seen.y]),
        ...toPicture(pane, [rightOf(seen), bottomOf(seen)]),
      );
      const translate = placeLabel(
        box,
        picture,
        labelSide === "below",
        (LABEL_HEIGHT + LABEL_GAP) / scale,
      );
      styles.addRules(BADGE_CSS);
      labels.push(
        <span
          key={labels.length}
          role="note"
          {...styles.getProps(
            { ...LABEL_STYLE, border: `1.5px solid ${color}`, translate },
            BADGE_CLASS,
          )}
        >
          {String(label)}
        </span>,
      );
    }
    return (
      <g key={key} {...attributes}>
        <path d={mark.path} fill={color} stroke={color} {...MARK_ATTRIBUTES} />
      </g>
    );
  }

  const paneElements = panes.map((pane, index) => (
    <svg
      key={index}
      {...roundRect(pane.frame)}
      viewBox={formatRect(pane.view)}
      aria-hidden={index > 0 || undefined}
    >
      {highlights.map((highlight, key) => drawHighlight(pane, highlight, key))}
      <g transform={hexagonal ? SLANTED : undefined} fill="currentColor" pointerEvents="auto">
        {children}
      </g>
    </svg>
  ));
  // The `<svg>` has no size of its own, so that it does not show below the picture if CSS is blocked.
  return (
    <span {...styles.getProps({ ...OVER_PICTURE, containerType: "size" })}>
      <svg
        data-overlay=""
        width="0"
        height="0"
        viewBox={formatRect(picture)}
        {...styles.getProps(PICTURE_STYLE)}
      >
        {paneElements}
      </svg>
      {labels}
    </span>
  );
}

/**
 * Returns the CSS `translate` that puts a label above or below its box, and keeps it inside the
 * figure at any size. The label changes sides if only the other side has enough space. `room` is
 * the space that it needs, in drawing units.
 */
function placeLabel(box: Rect, picture: Rect, prefersBelow: boolean, room: number): string {
  const [fitsAbove, fitsBelow] = [box.y >= room, picture.height - bottomOf(box) >= room];
  const isBelow = fitsAbove === fitsBelow ? prefersBelow : fitsBelow;
  const unit = `min(100cqw / ${round(picture.width)}, 100cqh / ${round(picture.height)})`;
  const place = (side: "cqw" | "cqh", fromMiddle: number, offset: string) =>
    `clamp(0px, 50${side} + ${round(fromMiddle)} * ${unit} ${offset}, 100${side} - 100%)`;
  const y = (isBelow ? bottomOf(box) : box.y) - picture.height / 2;
  return [
    place("cqw", middleOf(box)[0] - picture.width / 2, "- 50%"),
    place("cqh", y, isBelow ? `+ ${LABEL_GAP}px` : `- 100% - ${LABEL_GAP}px`),
  ].join(" ");
}
