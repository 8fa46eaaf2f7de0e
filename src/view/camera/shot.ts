// How a pane frames its subject.
import { bottomOf, clamp, middleOf, rightOf, type Rect } from "../../core/rect.js";
import { rectAround } from "../geometry.js";
import { ACTION, type Subject } from "./survey.js";

/** A pane's place in the picture and what it looks at. All numbers, so that two can be mixed. */
export interface Shot extends Rect {
  readonly atX: number;
  readonly atY: number;
  /** Drawing units of the world to one of the picture. Above 1, it has zoomed out. */
  readonly zoom: number;
}

/** A zooming pane is this much larger than its subject, or anywhere between. */
const LEAST_ROOM = 1.25;
const MOST_ROOM = 1.5;
/** Even while it catches up, a zooming pane is this much larger than its subject. */
const RIM = 1.08;
/** The share of its view by which a gliding pane may fall behind. */
const MOST_LAG = 0.25;

export const viewOf = ({ atX, atY, zoom, width, height }: Shot) =>
  rectAround([atX, atY], width * zoom, height * zoom);

/** Frames a subject, moving as little from the last shot as it can, so a pulse does not shake it. */
export function frameSubject(subject: Subject, frame: Rect, zooms: boolean, last?: Shot): Shot {
  const { box, middle, weight, velocity } = subject;
  const tight = zooms ? Math.max(box.width / frame.width, box.height / frame.height) : 0;
  const zoom = Math.max(1, clamp(last?.zoom ?? 0, tight * LEAST_ROOM, tight * MOST_ROOM));

  function aim(axis: 0 | 1, extent: number, view: number, before?: number) {
    if (velocity && extent < view / 2) return middle[axis];
    const fits = extent <= view;
    // Of a subject that does not fit, show the action. If there is none, any part will do.
    const anchor =
      fits || (weight < ACTION && before !== undefined) ? middleOf(box)[axis] : middle[axis];
    const roam = weight < ACTION ? (extent - view) / 2 + view / 4 : view / 7;
    const slack = fits ? Math.max((view - extent) / 2 - view / 5, view / 20) : roam;
    return clamp(before ?? anchor, anchor - slack, anchor + slack);
  }
  return {
    ...frame,
    zoom,
    atX: aim(0, box.width, frame.width * zoom, last?.atX),
    atY: aim(1, box.height, frame.height * zoom, last?.atY),
  };
}

/** Pulls a gliding shot along, so that it never loses its goal or, if given, cuts off a box. */
export function keepUp(shot: Shot, goal: Shot, box?: Rect): Shot {
  const { width, height } = shot;
  const near = (at: number, target: number, size: number) =>
    clamp(at, target - size * goal.zoom * MOST_LAG, target + size * goal.zoom * MOST_LAG);
  const [atX, atY] = [near(shot.atX, goal.atX, width), near(shot.atY, goal.atY, height)];
  const needed = box
    ? 2 *
      RIM *
      Math.max(
        (atX - box.x) / width,
        (rightOf(box) - atX) / width,
        (atY - box.y) / height,
        (bottomOf(box) - atY) / height,
      )
    : 0;
  return { ...shot, atX, atY, zoom: clamp(shot.zoom, needed, Math.max(needed, 4 * goal.zoom)) };
}

/** A shot some of the way to another. When it is nearly there it is the other, and so comes to rest. */
export function approach(from: Shot, to: Shot, share: number): Shot {
  const keys = Object.keys(to) as (keyof Shot)[];
  const tolerance = (key: keyof Shot) => (key === "zoom" ? 0.001 : 0.01) * to.zoom;
  if (keys.every((key) => Math.abs(to[key] - from[key]) < tolerance(key))) return to;
  const mixed = { ...to };
  for (const key of keys) mixed[key] = from[key] + (to[key] - from[key]) * share;
  return mixed;
}
