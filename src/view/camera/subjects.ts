import { grow, middleOf, overlaps, union } from "../../core/rect.js";
import type { Cell, Rect, Size } from "../../core/rect.js";
import { endlessAxes } from "../../core/rules/board.js";
import { cornersOf, project, projectRect, rectAround } from "../geometry.js";
import type { Axis, Geometry, Point } from "../geometry.js";

/** Something that a camera can look at, in drawing units. */
export interface Subject {
  readonly box: Rect;
  /** Its centre of weight. A ship's moves at a steady pace, whatever its phase. */
  readonly middle: Point;
  /** Its cells, where each one that has not settled counts as {@link UNSETTLED_WEIGHT} cells. */
  readonly weight: number;
  /** A ship's movement in one generation. */
  readonly velocity?: Point;
}

/** So much that anything unsettled outweighs all the ash and ships round it. */
export const UNSETTLED_WEIGHT = 250_000;
/** A subject must outweigh the one in view by this much to take the camera from it. */
const SWITCH_RATIO = 4;
/** Objects that together take no more than this share of the picture are one group. */
const GROUP_SHARE = 0.8;
/** How far to the side of a lane a ship may be and still be on it. */
const LANE_WIDTH = 3;
/** So many ships with one velocity are taken for a stream, whatever their lanes. */
const MIN_STREAM_SHIPS = 6;

export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const minBy = <Item>(items: readonly Item[], measure: (item: Item) => number): Item =>
  items.reduce((best, item) => (measure(item) < measure(best) ? item : best));

export const fitsIn = (room: Size, share: number, { width, height }: Size) =>
  width <= room.width * share && height <= room.height * share;

/** A camera moves only along a tube, so across it everything counts as lying in its middle half. */
function alongBoard({ board }: Geometry, cells: Rect): Rect {
  const [across, down] = endlessAxes(board);
  return {
    ...cells,
    ...(!across && { x: board.width / 4, width: board.width / 2 }),
    ...(!down && { y: board.height / 4, height: board.height / 2 }),
  };
}

export const subjectOf = (geometry: Geometry, cells: Rect, weight: number): Subject => ({
  box: projectRect(geometry, alongBoard(geometry, cells)),
  middle: project(geometry, middleOf(alongBoard(geometry, cells))),
  weight,
});

/** A ship as a subject, given its steady middle and its cells a generation. One that only circles a tube stands still. */
export function asShip(
  subject: Subject,
  geometry: Geometry,
  middle: Cell,
  [vx, vy]: Point,
): Subject {
  const [across, down] = endlessAxes(geometry.board);
  const velocity: Point = [across ? vx : 0, down ? vy : 0];
  if (!velocity.some(Boolean)) return subject;
  return {
    ...subject,
    middle: subjectOf(geometry, rectAround(middle, 0, 0), 0).middle,
    velocity: project(geometry, velocity),
  };
}

/** Whether both are ships with the same velocity. */
export const flyTogether = ({ velocity: a }: Subject, { velocity: b }: Subject) =>
  !!a && !!b && !distance(a, b);

export function merge(a: Subject, b: Subject): Subject {
  const weight = a.weight + b.weight;
  const mean = (axis: Axis) =>
    a.middle[axis] + ((b.middle[axis] - a.middle[axis]) * b.weight) / weight;
  return {
    box: union(a.box, b.box),
    middle: [mean(0), mean(1)],
    weight,
    velocity: flyTogether(a, b) ? a.velocity : undefined,
  };
}

/**
 * Joins objects that lie near each other, or that fit into the picture together.
 * Ships stay single, so that no stream outweighs its gun.
 */
export function groupObjects(objects: readonly Subject[], picture: Rect): Subject[] {
  let groups: Subject[] = [];
  for (const object of objects.filter(({ velocity }) => !velocity)) {
    const surroundings = grow(object.box, picture.height / 3);
    const isNear = ({ box }: Subject) =>
      overlaps(box, surroundings) || fitsIn(picture, GROUP_SHARE, union(box, object.box));
    groups = [
      ...groups.filter((group) => !isNear(group)),
      groups.filter(isNear).reduce(merge, object),
    ];
  }
  return [...groups, ...objects.filter(({ velocity }) => velocity)];
}

/** Where a subject will be if it carries on. */
export function subjectAfter(subject: Subject, generations: number): Subject {
  const { box, middle, velocity = [0, 0] } = subject;
  const [dx, dy] = [velocity[0] * generations, velocity[1] * generations];
  return {
    ...subject,
    box: { ...box, x: box.x + dx, y: box.y + dy },
    middle: [middle[0] + dx, middle[1] + dy],
  };
}

/** The one subject to follow: the heaviest, with a strong preference for the last one. */
export function pickSubject(subjects: readonly Subject[], last?: Subject): Subject {
  const current = last && minBy(subjects, ({ middle }) => distance(middle, last.middle));
  return minBy(subjects, (each) => -each.weight * (each === current ? SWITCH_RATIO : 1));
}

/**
 * All but the ships of a stream. A gun's are two or more on a lane that leads away from it.
 * A rake's each have a lane of their own, and are known by their number.
 */
export function withoutStreams(subjects: readonly Subject[]): Subject[] {
  const sources = subjects.filter(({ velocity }) => !velocity);
  const fleets = new Map<string, Subject[]>();
  for (const ship of subjects.filter(({ velocity }) => velocity)) {
    const fleet = fleets.get(String(ship.velocity)) ?? [];
    fleets.set(String(ship.velocity), fleet);
    fleet.push(ship);
  }
  const inStream = (ship: Subject, fleet: Subject[]) =>
    sources.some(({ box }) => isBehind(ship, box)) &&
    fleet.some(
      (other) => other !== ship && Math.abs(offsetFrom(ship, other.middle).across) < LANE_WIDTH,
    );
  const loners = [...fleets.values()]
    .filter((fleet) => fleet.length < MIN_STREAM_SHIPS)
    .flatMap((fleet) => fleet.filter((ship) => !inStream(ship, fleet)));
  return sources.length + loners.length ? [...sources, ...loners] : [...subjects];
}

/** How far a point lies ahead of a ship, and to the side of its lane. */
function offsetFrom({ middle, velocity }: Subject, [x, y]: Point) {
  const [dx, dy] = [x - middle[0], y - middle[1]];
  const [vx, vy] = velocity!;
  const speed = Math.hypot(vx, vy);
  return { ahead: (dx * vx + dy * vy) / speed, across: (dx * vy - dy * vx) / speed };
}

/** Whether a ship's lane passes through a box on its way to the ship. */
function isBehind(ship: Subject, box: Rect): boolean {
  const corners = cornersOf(grow(box, 2 * LANE_WIDTH)).map((corner) => offsetFrom(ship, corner));
  return (
    corners.some(({ ahead }) => ahead < 0) &&
    corners.some(({ across }) => across < 0) &&
    corners.some(({ across }) => across > 0)
  );
}
