import { findObjects, SHIP_GAPS } from "../../core/objects/find-objects.js";
import { isShip, LARGEST_OBJECT, motionOf } from "../../core/objects/motion.js";
import { runsOfCells } from "../../core/patterns/runs.js";
import { boundsOf, contains, grow, middleOf, overlaps, union } from "../../core/rect.js";
import type { Cell, Rect } from "../../core/rect.js";
import { PlaneWorld } from "../../core/storage/plane/plane-world.js";
import type { BaseWorld } from "../../core/world/base-world.js";
import { alignTo, cellsInView, project, projectRect } from "../geometry.js";
import type { Geometry, Point } from "../geometry.js";

/** Something that a camera can look at, in drawing units. */
export interface Subject {
  readonly box: Rect;
  /** Where its weight lies. A ship's moves at a steady pace, whatever its phase. */
  readonly middle: Point;
  /** How much it draws the eye. */
  readonly weight: number;
  /** A ship's movement in one generation. */
  readonly velocity?: Point;
}

/** More cells than this are too many to tell apart in one frame. */
const MOST_CELLS = 2500;
/** A cell of something that has not settled outweighs any amount of ash, and any ship. */
export const ACTION = 100 * MOST_CELLS;
const BLOCKS_ACROSS = 16;

/**
 * The objects of a world. A crowded one is seen sharply only round the view, or if nothing is there round
 * its densest part; the rest is seen as blocks that weigh next to nothing.
 */
export function survey(world: BaseWorld, geometry: Geometry, view?: Rect): Subject[] {
  if (world.population <= MOST_CELLS) return objectsIn(world, geometry, world.extent);
  const lookAt = (area: Rect) => ({ sharp: area, nearby: blocksIn(world, area) });
  const inView = view && lookAt(cellsInView(geometry, grow(view, view.width / 2)));
  const { sharp, nearby } = inView?.nearby.length
    ? inView
    : lookAt(grow(densestPart(world), world.width));
  const population = nearby.reduce((sum, block) => sum + block.population, 0);
  const crowd = () =>
    subjectOf(geometry, nearby.map(({ area }) => area).reduce(union), population * ACTION);
  const distant = blocksIn(world, world.bounds!).filter(({ area }) => !overlaps(area, sharp));
  return [
    ...(population > MOST_CELLS ? [crowd()] : objectsIn(world, geometry, sharp)),
    ...distant.map(({ area }) => subjectOf(geometry, area, 1e-6)),
  ];
}

export function subjectOf(geometry: Geometry, cells: Rect, weight: number): Subject {
  return { box: projectRect(geometry, cells), middle: project(geometry, middleOf(cells)), weight };
}

function objectsIn(world: BaseWorld, geometry: Geometry, area: Rect): Subject[] {
  const within = (x: number, y: number) => contains(area, x, y);
  const repeats = (cells: Cell[]) => motionOf(cells, world.setup);
  const [gap, widerGap] = SHIP_GAPS;
  const objects = findObjects(world, world.cells(area), { gap, within });

  // What does not repeat by itself may be a part of something that does.
  const seeds = objects.filter((cells) => !repeats(cells)).map((cells) => cells[0]!);
  const wholes = findObjects(world, seeds, {
    gap: widerGap,
    within,
    largest: LARGEST_OBJECT,
  }).filter(repeats);
  const inWholes = new Set(wholes.flat().map(String));
  const others = objects.filter((cells) => !inWholes.has(String(cells[0])));
  return [...wholes, ...others].map((cells) => describe(cells, world, geometry));
}

function describe(cells: Cell[], world: BaseWorld, geometry: Geometry): Subject {
  const bounds = boundsOf(cells);
  const motion = motionOf(cells, world.setup);
  const subject = subjectOf(geometry, bounds, cells.length);
  if (!motion) {
    // A long object can be ash for the most part, such as a puffer with its trail.
    const later = PlaneWorld.alone(world.setup, runsOfCells(cells)).step(2);
    const changing = cells.filter(([x, y]) => !later.read(x, y));
    if (!changing.length) return subject;
    return {
      ...subjectOf(geometry, boundsOf(changing), changing.length * ACTION),
      box: subject.box,
    };
  }
  if (!isShip(motion)) return subject;
  const { middle, dx, dy, period } = motion;
  return {
    ...subject,
    middle: project(geometry, [bounds.x + middle[0], bounds.y + middle[1]]),
    velocity: project(geometry, [dx / period, dy / period]),
  };
}

function blocksIn(world: BaseWorld, area: Rect) {
  const side =
    2 ** Math.max(0, Math.ceil(Math.log2(Math.max(area.width, area.height) / BLOCKS_ACROSS)));
  const blocks = new Map<string, { area: Rect; population: number }>();
  let last: { area: Rect; population: number } | undefined;
  const count = (column: number, row: number, cells: number) => {
    const [x, y] = [column * side, row * side];
    if (last?.area.x !== x || last.area.y !== y) {
      const key = `${column} ${row}`;
      last = blocks.get(key) ?? { area: { x, y, width: side, height: side }, population: 0 };
      blocks.set(key, last);
    }
    last.population += cells;
  };
  world.forEachBlock(side, count, alignTo(side, area));
  return [...blocks.values()];
}

function densestPart(world: BaseWorld): Rect {
  let area = world.bounds!;
  while (Math.max(area.width, area.height) > world.width) {
    area = blocksIn(world, area).reduce((a, b) => (b.population > a.population ? b : a)).area;
  }
  return area;
}
