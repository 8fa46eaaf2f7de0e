import { grow, middleOf, overlaps, union } from "../../core/rect.js";
import type { Cell, Rect, Size } from "../../core/rect.js";
import { endlessAxes } from "../../core/rules/board.js";
import { cornersOf, project, projectRect, rectAround } from "../geometry.js";
import type { Axis, Geometry, Point } from "../geometry.js";

/** An object or group of objects that a camera can show. All lengths are in drawing units. */
export interface Subject {
  readonly box: Rect;
  /** The center of mass. For a spaceship, it moves at a constant speed through all phases. */
  readonly middle: Point;
  /**
   * The number of cells, where each cell that has not settled counts as {@link UNSETTLED_WEIGHT}
   * cells.
   */
  readonly weight: number;
  /** The changing cells of its heaviest object, if that has not settled. */
  readonly activeBox?: Rect;
  /** The movement per generation, if the subject is a spaceship. */
  readonly velocity?: Point;
}

/** This weight makes any active area outweigh all the settled objects and spaceships around it. */
export const UNSETTLED_WEIGHT = 250_000;
/**
 * The camera switches to another subject only if it is this many times heavier than the current
 * one.
 */
const SWITCH_RATIO = 4;
/** Objects that fit together in this fraction of the picture form one group. */
const GROUP_SHARE = 0.8;
/** Spaceships whose paths are less than this many cells apart count as being on the same lane. */
const LANE_WIDTH = 3;
/**
 * This many spaceships with one velocity count as a stream, even if they are on different lanes.
 */
const MIN_STREAM_SHIPS = 6;

export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const minBy = <Item>(items: readonly Item[], measure: (item: Item) => number): Item =>
  items.reduce((best, item) => (measure(item) < measure(best) ? item : best));

export const fitsIn = (room: Size, share: number, { width, height }: Size) =>
  width <= room.width * share && height <= room.height * share;

/**
 * A camera moves only along a tube. On the tube's bounded axis, every area is therefore replaced by
 * the middle half of the board.
 */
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

/**
 * Marks a subject as a spaceship with the given center and velocity, both in cells. A spaceship
 * that only circles around a tube counts as stationary.
 */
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

/** Whether both subjects are spaceships with the same velocity. */
export const haveSameVelocity = ({ velocity: a }: Subject, { velocity: b }: Subject) =>
  !!a && !!b && !distance(a, b);

export function merge(a: Subject, b: Subject): Subject {
  const weight = a.weight + b.weight;
  const mean = (axis: Axis) =>
    a.middle[axis] + ((b.middle[axis] - a.middle[axis]) * b.weight) / weight;
  return {
    box: union(a.box, b.box),
    middle: [mean(0), mean(1)],
    weight,
    activeBox: (b.weight > a.weight ? b : a).activeBox,
    velocity: haveSameVelocity(a, b) ? a.velocity : undefined,
  };
}

/**
 * Merges objects that are near each other or that fit into the picture together. Spaceships are not
 * merged, so that a stream of them never outweighs the gun that emits it.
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

/** Returns where a subject will be after some generations at its current velocity. */
export function subjectAfter(subject: Subject, generations: number): Subject {
  const { box, middle, velocity = [0, 0] } = subject;
  const [dx, dy] = [velocity[0] * generations, velocity[1] * generations];
  return {
    ...subject,
    box: { ...box, x: box.x + dx, y: box.y + dy },
    middle: [middle[0] + dx, middle[1] + dy],
  };
}

/**
 * Returns the subject to follow: the heaviest, with a strong preference for the one nearest to
 * `last`.
 */
export function pickSubject(subjects: readonly Subject[], last?: Subject): Subject {
  const current = last && minBy(subjects, ({ middle }) => distance(middle, last.middle));
  return minBy(subjects, (each) => -each.weight * (each === current ? SWITCH_RATIO : 1));
}

/**
 * Removes the spaceships that belong to a stream, unless nothing else is left. The stream of a gun
 * (a stationary source) is two or more spaceships on a lane that leads away from it. A rake (a
 * moving source) puts each spaceship on a separate lane, so its stream is detected by their number.
 */
export function withoutStreams(subjects: readonly Subject[]): Subject[] {
  const sources = subjects.filter(({ velocity }) => !velocity);
  const shipsByVelocity = new Map<string, Subject[]>();
  for (const ship of subjects.filter(({ velocity }) => velocity)) {
    const ships = shipsByVelocity.get(String(ship.velocity)) ?? [];
    shipsByVelocity.set(String(ship.velocity), ships);
    ships.push(ship);
  }
  const inStream = (ship: Subject, ships: Subject[]) =>
    sources.some(({ box }) => isBehind(ship, box)) &&
    ships.some(
      (other) => other !== ship && Math.abs(offsetFrom(ship, other.middle).across) < LANE_WIDTH,
    );
  const singleShips = [...shipsByVelocity.values()]
    .filter((ships) => ships.length < MIN_STREAM_SHIPS)
    .flatMap((ships) => ships.filter((ship) => !inStream(ship, ships)));
  return sources.length + singleShips.length ? [...sources, ...singleShips] : [...subjects];
}

/** Returns how far a point is ahead of a spaceship, and how far to the side of its lane. */
function offsetFrom({ middle, velocity }: Subject, [x, y]: Point) {
  const [dx, dy] = [x - middle[0], y - middle[1]];
  const [vx, vy] = velocity!;
  const speed = Math.hypot(vx, vy);
  return { ahead: (dx * vx + dy * vy) / speed, across: (dx * vy - dy * vx) / speed };
}

/** Whether a box is behind a spaceship on its lane. */
function isBehind(ship: Subject, box: Rect): boolean {
  const corners = cornersOf(grow(box, 2 * LANE_WIDTH)).map((corner) => offsetFrom(ship, corner));
  return (
    corners.some(({ ahead }) => ahead < 0) &&
    corners.some(({ across }) => across < 0) &&
    corners.some(({ across }) => across > 0)
  );
}
