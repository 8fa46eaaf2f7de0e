// Chooses where a highlight's label goes, for boards and figures.
import { checkChoice } from "../../core/checks.js";
import { bottomOf, clamp, grow, intersection, middleOf, rightOf } from "../../core/rect.js";
import type { Rect, Size } from "../../core/rect.js";
import { rectAround } from "../geometry.js";

const SIDES = ["above", "below", "right", "left"] as const;

export type LabelSide = (typeof SIDES)[number];

export const checkLabelSide = (side: LabelSide | undefined) =>
  checkChoice("labelSide", side ?? "above", SIDES);

/** Sizes in CSS pixels. `LETTER_WIDTH` is an estimate, for text that has not been measured. */
export const [FONT_SIZE, LINE_HEIGHT] = [13, 16];
const [LETTER_WIDTH, PADDING, GAP, BUTTON_SIZE] = [8, 9, 5, 40];

/**
 * Breaks text into lines that fit a width in pixels, without splitting a word. Lines keep their
 * trailing spaces, so that screen readers get the original text.
 */
export function breakLabel(text: string, frameWidth: number): string[] {
  const letters = Math.max(1, Math.floor((frameWidth - 2 * (PADDING + GAP)) / LETTER_WIDTH));
  return text.match(RegExp(`.{1,${letters}}(\\s+|$)|\\S+\\s*`, "g")) ?? [text];
}

/** Returns a label's size in pixels. */
export const getLabelSize = (lines: readonly string[], textWidth?: number): Size => ({
  width: (textWidth || LETTER_WIDTH * Math.max(...lines.map(({ length }) => length))) + 2 * PADDING,
  height: LINE_HEIGHT * lines.length + PADDING - 3,
});

/** Along one axis, a label's point at `share` of its size lies `offset` pixels after `anchor`. */
export interface Alignment {
  readonly anchor: number;
  readonly share: number;
  readonly offset: number;
}

export interface LabelPlace {
  readonly alignments: readonly [Alignment, Alignment];
  /** The pixels that the label leaves free at the left and right of the frame. */
  readonly insets: readonly number[];
  /** The label's rectangle, moved into the frame. */
  readonly rect: Rect;
}

/** Rectangles are in drawing units. */
interface LabelSetting {
  readonly box: Rect;
  readonly frame: Rect;
  /** The label's size in pixels. */
  readonly size: Size;
  /** The length of a CSS pixel, in drawing units. */
  readonly pixel: number;
  readonly side: LabelSide;
  /** The corner of the frame that has a pause button, such as `"top-right"`. */
  readonly pauseButton?: string | false;
}

function listAlignments(box: Rect, side: LabelSide): LabelPlace["alignments"][] {
  const before = (anchor: number) => ({ anchor, share: 1, offset: -GAP });
  const after = (anchor: number) => ({ anchor, share: 0, offset: GAP });
  const centered = (anchor: number) => ({ anchor, share: 0.5, offset: 0 });
  const [middleX, middleY] = middleOf(box);
  const rows = [before(box.y), after(bottomOf(box))];
  const columns = [after(rightOf(box)), before(box.x)];
  if (side === "below") rows.reverse();
  if (side === "left") columns.reverse();
  // Above or below its box, a label is centered, or else begins or ends at the box's middle.
  const aboveOrBelow = [
    centered(middleX),
    { anchor: middleX, share: 0, offset: -PADDING },
    { anchor: middleX, share: 1, offset: PADDING },
  ].flatMap((column) => rows.map((row) => [column, row] as const));
  const beside = columns.map((column) => [column, centered(middleY)] as const);
  return side === "left" || side === "right"
    ? [...beside, ...aboveOrBelow]
    : [...aboveOrBelow, ...beside];
}

/**
 * Returns the places at which a label covers neither its box nor the pause button, best first. If
 * there are none, returns those that cover least of the box.
 */
export function listLabelPlaces(setting: LabelSetting): LabelPlace[] {
  const { box, frame, size, pixel, side, pauseButton } = setting;
  const [width, height] = [size.width * pixel, size.height * pixel];
  const inner = grow(frame, -GAP * pixel);
  const getMiddle = (
    { anchor, share, offset }: Alignment,
    length: number,
    min: number,
    max: number,
  ) => clamp(anchor + offset * pixel + (0.5 - share) * length, min + length / 2, max - length / 2);
  const buttonSide = pauseButton && (pauseButton.includes("left") ? 0 : 1);
  const isBesideButton = (middleY: number) =>
    pauseButton &&
    (pauseButton.includes("top") ? middleY - frame.y : bottomOf(frame) - middleY) <
      height / 2 + BUTTON_SIZE * pixel;
  // A label slides away from the button, so that a moving label need not change sides there.
  const places = listAlignments(box, side).map((alignments) => {
    const y = getMiddle(alignments[1], height, inner.y, bottomOf(inner));
    const insets = [0, 1].map((end) => (isBesideButton(y) && end === buttonSide ? BUTTON_SIZE : 0));
    const [left, right] = [inner.x + insets[0]! * pixel, rightOf(inner) - insets[1]! * pixel];
    const x = getMiddle(alignments[0], width, left, right);
    const rect = rectAround([x, y], width, height);
    // A label that is too wide for the space beside the button is the last choice.
    const penalty = insets.some(Boolean) && width > right - left ? 2 * size.width * size.height : 0;
    const shared = intersection(rect, grow(box, GAP * pixel));
    const covered = (Math.max(0, shared.width) * Math.max(0, shared.height)) / pixel ** 2;
    return { alignments, insets, rect, cost: Math.round(covered) + penalty };
  });
  const least = Math.min(...places.map(({ cost }) => cost));
  return places.filter(({ cost }) => cost === least);
}
