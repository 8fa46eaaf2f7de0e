// Fits a background's shape into the available space. The shape is the text, image or pattern that
// is shown first.
import { centered } from "../../core/create/placement.js";
import { Bitmap } from "../../core/patterns/bitmap.js";
import { decodeRuns } from "../../core/patterns/encoding.js";
import type { Pattern } from "../../core/patterns/pattern.js";
import { moveRuns, type Runs } from "../../core/patterns/runs.js";
import { measureText, patternFromText } from "../../core/patterns/text.js";
import {
  areaOf,
  bottomOf,
  forEachCell,
  grow,
  intersection,
  middleOf,
  rightOf,
  type Rect,
  type Size,
} from "../../core/rect.js";
import { BaseWorld } from "../../core/world/base-world.js";
import { alignTo, rectAround } from "../geometry.js";

/** A high-resolution picture that is scaled down to cells. */
export interface Artwork {
  readonly pixels: Pattern;
  /** The minimum rows of cells that the picture needs to be recognizable. */
  readonly minRows: number;
}

export type Shape =
  { text: string } | { artwork: Artwork } | { world: BaseWorld; isAnchored: boolean };

/** The cells that a shape may use. Unless `isTarget` is set, text and images leave a margin. */
export interface Room extends Rect {
  readonly isTarget: boolean;
}

/** The fraction of the board that text or an image may take if there is no target. */
const SHARE = { width: 0.8, height: 0.6 };

/**
 * Returns the cells of a shape on the board. If the room is too small, they can extend beyond it.
 */
export function fitShape(shape: Shape, room: Room): { runs: Runs; fits: boolean } {
  const padding = room.isTarget ? 0 : 2;
  const maxSize = { width: room.width - padding, height: room.height - padding };
  const wanted = room.isTarget
    ? room
    : { width: room.width * SHARE.width, height: room.height * SHARE.height };
  function center(box: Rect, runs: Runs) {
    const [x, y] = centered(box, room);
    const fits = box.width <= maxSize.width && box.height <= maxSize.height;
    return { runs: moveRuns(runs, room.x + x - box.x, room.y + y - box.y), fits };
  }

  if ("world" in shape) {
    const { world, isAnchored } = shape;
    const bounds = world.bounds!;
    if (isAnchored) {
      const fits = rightOf(bounds) <= room.width && bottomOf(bounds) <= room.height;
      return { runs: moveRuns(world.runs(grow(areaOf(room), room.width)), room.x, room.y), fits };
    }
    // Only the center of a huge pattern is read.
    const middle = alignTo(1, rectAround(middleOf(bounds), 2 * room.width, 2 * room.height));
    return center(bounds, world.runs(middle));
  }
  if ("text" in shape) {
    const pattern = fitText(shape.text, maxSize.width, wanted);
    return center(areaOf(pattern), decodeRuns(pattern.encoded));
  }
  const { pixels, minRows } = shape.artwork;
  const scale = Math.min(wanted.width / pixels.width, wanted.height / pixels.height);
  const size = {
    width: Math.max(1, Math.floor(pixels.width * scale)),
    height: Math.max(1, Math.floor(pixels.height * scale)),
  };
  return { ...center(areaOf(size), resample(pixels, size)), fits: size.height >= minRows };
}

/**
 * Returns text as a pattern at the largest integer scale that fits. Long lines wrap between words.
 */
function fitText(text: string, maxWidth: number, wanted: Size): Pattern {
  const space = measureText(" ");
  const wrapped = text.replace(/.+/g, (line) => {
    let used = -space;
    const words = line.split(" ").map((word, index) => {
      const width = measureText(word);
      const breaks = index > 0 && used + space + width - 1 > maxWidth;
      used = breaks ? width : used + space + width;
      return index ? (breaks ? "\n" : " ") + word : word;
    });
    return words.join("");
  });
  const small = patternFromText(wrapped);
  const scale = Math.floor(Math.min(wanted.width / small.width, wanted.height / small.height));
  return small.population && scale >= 2 ? patternFromText(wrapped, { scale }) : small;
}

/**
 * A cell is alive if this fraction of its pixels is set. The value is below one half so that thin
 * strokes survive.
 */
const MIN_COVERAGE = 0.42;

const resample =
  (pixels: Pattern, size: Size): Runs =>
  (visit) => {
    const source = new Bitmap(areaOf(pixels));
    decodeRuns(pixels.encoded)((x, y, length) => {
      while (length--) source.add(x + length, y);
    });
    const [width, height] = [pixels.width / size.width, pixels.height / size.height];
    forEachCell(areaOf(size), (column, row) => {
      const block = intersection(
        alignTo(1, { x: column * width, y: row * height, width, height }),
        source.area,
      );
      let count = 0;
      forEachCell(block, (x, y) => (count += +source.has(x, y)));
      if (count >= MIN_COVERAGE * block.width * block.height) visit(column, row, 1);
    });
  };
