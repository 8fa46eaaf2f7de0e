// A figure's labels are HTML, so that they keep their size when the figure scales. The figure's size
// is not known, so each label has one place for a narrow figure and one for a wide figure.
import type { ReactNode } from "react";
import {
  bottomOf,
  intersection,
  overlaps,
  rectBetween,
  rightOf,
  type Rect,
} from "../../core/rect.js";
import { pictureOf, type Geometry } from "../../view/geometry.js";
import {
  breakLabel,
  FONT_SIZE,
  getLabelSize,
  LINE_HEIGHT,
  listLabelPlaces,
} from "../../view/highlight/label-places.js";
import { toPicture } from "../../view/interaction/viewport.js";
import { round } from "../../view/paths.js";
import type { Pane, Scene } from "../../view/scene.js";
import type { Corner } from "../corner.js";
import type { FigureHighlight } from "./highlights.js";
import { BADGE_CLASS, BADGE_CSS, type Declarations, type FigureStyles } from "./styles.js";

/** The smallest widths of a narrow and a wide figure, in CSS pixels. */
const [NARROW_PX, WIDE_PX] = [300, 520];

const LABEL_STYLE = {
  position: "absolute",
  top: 0,
  left: 0,
  boxSizing: "border-box",
  width: "max-content",
  maxWidth: "100%",
  padding: "2px 8px",
  borderRadius: "11px",
  fontSize: `${FONT_SIZE}px`,
  fontWeight: 600,
  lineHeight: `${LINE_HEIGHT}px`,
  textAlign: "center",
} as const;

export interface LabelOptions {
  cellSize: number | undefined;
  pauseButton: Corner | false;
}

/**
 * Returns a function that gives the CSS `translate` of a highlight's label in a scene, or
 * `undefined` if the label does not show. Each label avoids those that were placed before it.
 */
export function createLabelPlacer(
  scene: Scene,
  { cellSize = Infinity, pauseButton }: LabelOptions,
) {
  const frame = pictureOf(scene.geometry);
  const unit = `min(100cqw / ${round(frame.width)}, 100cqh / ${round(frame.height)})`;
  const layouts = [NARROW_PX, WIDE_PX].map((width) => ({
    pixel: Math.max(frame.width / width, 1 / cellSize),
    taken: [] as Rect[],
  }));

  return ({ label, side, getMark }: FigureHighlight, pane: Pane): string | undefined => {
    const mark = label && getMark(scene, pane);
    if (!mark || !overlaps(mark.labelBox, pane.view)) return;
    const seen = intersection(mark.labelBox, pane.view);
    const box = rectBetween(
      ...toPicture(pane, [seen.x, seen.y]),
      ...toPicture(pane, [rightOf(seen), bottomOf(seen)]),
    );
    const choices = layouts.map(({ pixel, taken }) => {
      const size = getLabelSize(breakLabel(label, frame.width / pixel));
      const places = listLabelPlaces({ box, frame, size, pixel, side, pauseButton });
      const place =
        places.find(({ rect }) => !taken.some((other) => overlaps(rect, other))) ?? places[0]!;
      taken.push(place.rect);
      return place;
    });
    return [frame.width, frame.height]
      .map((length, axis) => {
        const whole = axis ? "cqh" : "cqw";
        const [narrow, wide] = choices.map(({ alignments, insets }) => {
          const { anchor, share, offset } = alignments[axis]!;
          const [before, after] = axis ? [0, 0] : insets;
          const wanted = `50${whole} + ${round(anchor - length / 2)} * ${unit} - ${100 * share}% + ${offset}px`;
          return `clamp(${before}px, ${wanted}, 100${whole} - 100% - ${after}px)`;
        });
        return chooseByWidth(narrow!, wide!);
      })
      .join(" ");
  };
}

/** Returns CSS that picks one of two lengths. The jsdom of Jest 29 cannot parse `@container`. */
function chooseByWidth(narrow: string, wide: string): string {
  const reach = `max(0px, (100cqw - ${WIDE_PX}px) * 9999)`;
  return narrow === wide ? narrow : `clamp(${narrow} - ${reach}, ${wide}, ${narrow} + ${reach})`;
}

/** Returns the factor by which a tight view has to grow, so that labels fit above or below it. */
export function getZoomForLabels(texts: readonly string[], { home }: Geometry): number {
  const heights = texts.map((text) => getLabelSize(breakLabel(text, NARROW_PX)).height);
  const share = (2 * Math.max(0, ...heights)) / ((NARROW_PX * home.height) / home.width);
  return 1 / (1 - Math.min(share, 0.5));
}

export function drawLabel(
  { label, color }: FigureHighlight,
  { key, className, style }: { key: number; className?: string; style: Declarations },
  styles: FigureStyles,
): ReactNode {
  styles.addRules(BADGE_CSS);
  const props = styles.getProps(
    { ...LABEL_STYLE, border: `1.5px solid ${color}`, ...style },
    className ? `${BADGE_CLASS} ${className}` : BADGE_CLASS,
  );
  return (
    <span key={key} role="note" {...props}>
      {label}
    </span>
  );
}
