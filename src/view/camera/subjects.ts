// Which subjects get a pane.
import { grow, overlaps, union, type Rect } from "../../core/rect.js";
import type { Point } from "../geometry.js";
import type { Subject } from "./survey.js";

/** A subject must outweigh the one in view by this much to take the camera from it. */
const SWITCH_RATIO = 4;
/** Subjects part when they outgrow this share of their pane, and meet within this share of the picture. */
const SPLIT_SHARE = 0.8;
const MERGE_SHARE = 0.35;
const MOST_PANES = 4;

export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const least = <Item>(items: readonly Item[], measure: (item: Item) => number): Item =>
  items.reduce((best, item) => (measure(item) < measure(best) ? item : best));

function fitsIn(room: Rect, share: number, a: Rect, b: Rect): boolean {
  const { width, height } = union(a, b);
  return width <= room.width * share && height <= room.height * share;
}

function merge(a: Subject, b: Subject): Subject {
  const weight = a.weight + b.weight;
  const mean = (axis: 0 | 1) =>
    a.middle[axis] + ((b.middle[axis] - a.middle[axis]) * b.weight) / weight;
  const together = a.velocity && b.velocity && !distance(a.velocity, b.velocity);
  return {
    box: union(a.box, b.box),
    middle: [mean(0), mean(1)],
    weight,
    velocity: together ? a.velocity : undefined,
  };
}

/**
 * Joins objects that lie near each other, or that fit into the picture together.
 * Ships stay single, so that no stream outweighs its gun.
 */
export function gather(objects: readonly Subject[], picture: Rect): Subject[] {
  let groups: Subject[] = [];
  for (const object of objects.filter(({ velocity }) => !velocity)) {
    const surroundings = grow(object.box, picture.height / 3);
    const isNear = ({ box }: Subject) =>
      overlaps(box, surroundings) || fitsIn(picture, SPLIT_SHARE, box, object.box);
    groups = [
      ...groups.filter((group) => !isNear(group)),
      groups.filter(isNear).reduce(merge, object),
    ];
  }
  return [...groups, ...objects.filter(({ velocity }) => velocity)];
}

/** Where a subject will be if it carries on. */
export const expectedPlace = (
  { middle, velocity = [0, 0] }: Subject,
  generations: number,
): Point => [middle[0] + velocity[0] * generations, middle[1] + velocity[1] * generations];

/** The one subject to follow: the weightiest, with a strong preference for the last one. */
export function pickSubject(groups: readonly Subject[], expected?: Point): Subject {
  const incumbent = expected && least(groups, ({ middle }) => distance(middle, expected));
  return least(groups, (group) => -group.weight * (group === incumbent ? SWITCH_RATIO : 1));
}

/** Up to four subjects, each with the pane that it comes from. Those that had a pane keep one. */
export function assignPanes<Pane extends { expected: Point; size: Rect }>(
  groups: readonly Subject[],
  panes: readonly Pane[],
  picture: Rect,
): { subject: Subject; from: Pane }[] {
  const cast: { subject: Subject; from: Pane }[] = [];
  for (const group of [...groups].sort((a, b) => b.weight - a.weight)) {
    const from = least(panes, ({ expected }) => distance(expected, group.middle));
    const company = cast.find((role) => {
      const [room, share] = role.from === from ? [from.size, SPLIT_SHARE] : [picture, MERGE_SHARE];
      return fitsIn(room, share, role.subject.box, group.box);
    });
    if (company) company.subject = merge(company.subject, group);
    else cast.push({ subject: group, from });
  }
  const heirs = panes.map(({ expected }) =>
    least(cast, ({ subject }) => distance(subject.middle, expected)),
  );
  return [...new Set([...heirs, ...cast])].slice(0, MOST_PANES);
}
