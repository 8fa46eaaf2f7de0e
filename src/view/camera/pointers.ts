import { middleOf, overlaps } from "../../core/rect.js";
import { pointerSize, type Pane, type Pointer } from "../scene.js";
import { distance, least } from "./casting.js";
import type { Subject } from "./survey.js";

/** Subjects in nearly the same direction share a pointer. */
const DIRECTIONS = 16;

/** Pointers to the subjects that no pane shows, each on the rim of the nearest pane. */
export function pointersTo(subjects: readonly Subject[], panes: readonly Pane[]): Pointer[] {
  const pointers = new Map<number, Pointer>();
  for (const { box, middle } of subjects) {
    if (panes.some(({ view }) => overlaps(view, box))) continue;
    const pane = least(panes, ({ view }) => distance(middleOf(view), middle));
    const { frame } = pane;
    const [[fromX, fromY], [frameX, frameY]] = [middleOf(pane.view), middleOf(frame)];
    const [dx, dy] = [middle[0] - fromX, middle[1] - fromY];
    const inset = 3 * pointerSize(frame);
    const reach = Math.min(
      (frame.width / 2 - inset) / Math.abs(dx),
      (frame.height / 2 - inset) / Math.abs(dy),
    );
    const turns = Math.atan2(dy, dx) / (2 * Math.PI);
    const key =
      panes.indexOf(pane) * DIRECTIONS + (Math.round(turns * DIRECTIONS) & (DIRECTIONS - 1));
    if (!pointers.has(key))
      pointers.set(key, { x: frameX + dx * reach, y: frameY + dy * reach, angle: turns * 360 });
  }
  return [...pointers.values()];
}
