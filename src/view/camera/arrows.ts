import { middleOf, overlaps } from "../../core/rect.js";
import { arrowSize, type Arrow, type Pane } from "../scene.js";
import { distance, minBy, type Subject } from "./subjects.js";

/** Subjects in nearly the same direction share an arrow. */
const DIRECTIONS = 16;

/**
 * Returns arrows that point to the subjects outside all panes. Each is at the edge of the nearest
 * pane.
 */
export function arrowsTo(subjects: readonly Subject[], panes: readonly Pane[]): Arrow[] {
  const arrows = new Map<number, Arrow>();
  for (const { box, middle } of subjects) {
    if (panes.some(({ view }) => overlaps(view, box))) continue;
    const pane = minBy(panes, ({ view }) => distance(middleOf(view), middle));
    const { frame } = pane;
    const [[fromX, fromY], [frameX, frameY]] = [middleOf(pane.view), middleOf(frame)];
    const [dx, dy] = [middle[0] - fromX, middle[1] - fromY];
    const inset = 3 * arrowSize(frame);
    const reach = Math.min(
      (frame.width / 2 - inset) / Math.abs(dx),
      (frame.height / 2 - inset) / Math.abs(dy),
    );
    const turns = Math.atan2(dy, dx) / (2 * Math.PI);
    const key =
      panes.indexOf(pane) * DIRECTIONS + (Math.round(turns * DIRECTIONS) & (DIRECTIONS - 1));
    if (!arrows.has(key))
      arrows.set(key, { x: frameX + dx * reach, y: frameY + dy * reach, angle: turns * 360 });
  }
  return [...arrows.values()];
}
