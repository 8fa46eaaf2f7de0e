import { findObjects, SHIP_GAPS } from "../../core/objects/find-objects.js";
import { isShip, largestObject, motionOf } from "../../core/objects/motion.js";
import { runsOfCells } from "../../core/patterns/runs.js";
import { boundsOf, contains, grow, intersection, overlaps, union } from "../../core/rect.js";
import type { LiveCell, Rect } from "../../core/rect.js";
import { storeOnEmptyPlane } from "../../core/storage/alone.js";
import type { BaseWorld } from "../../core/world/base-world.js";
import { alignTo, cellsInView, type Geometry } from "../geometry.js";
import { asShip, groupObjects, subjectOf, UNSETTLED_WEIGHT, type Subject } from "./subjects.js";

/** The subjects that a camera has found in a world. */
export interface WorldSummary {
  /** The subjects that the camera can show. The list is empty only if the world is empty. */
  readonly subjects: readonly Subject[];
  /** The blocks of a crowded world that were not examined. They are used only for arrows. */
  readonly distant: readonly Subject[];
  readonly overview?: Overview;
}

interface Block {
  readonly area: Rect;
  population: number;
}

/** A crowded world reduced to a few blocks. It is cached, because computing it reads every cell. */
interface Overview {
  readonly generation: number;
  readonly side: number;
  readonly blocks: readonly Block[];
}

/** A larger population cannot be separated into objects within one frame. */
const MAX_CELLS = 2500;
const BLOCKS_ACROSS = 16;
const OVERHANG = 16;

/**
 * Finds the subjects of a world that is not empty. A crowded world is examined only around `views`,
 * or around its densest part if those views are empty.
 */
export function summarizeWorld(
  world: BaseWorld,
  geometry: Geometry,
  views: readonly Rect[],
  last?: WorldSummary,
): WorldSummary {
  const group = (objects: Subject[]) => groupObjects(objects, geometry.home);
  if (world.population <= MAX_CELLS) {
    return { subjects: group(objectsIn(world, geometry, world.extent)), distant: [] };
  }
  const overview = overviewOf(world, last?.overview);
  const examine = (areas: Rect[]) => ({
    areas,
    objects: areas.flatMap((area) => objectsOrCrowdIn(world, geometry, area)),
  });
  const inView = examine(
    joinOverlapping(views.map((view) => cellsInView(geometry, grow(view, view.width / 2)))),
  );
  const { areas, objects } = inView.objects.length
    ? inView
    : examine([grow(densestPart(world), world.width)]);
  const distant = overview.blocks
    .filter((block) => !areas.some((area) => overlaps(grow(area, overview.side), block.area)))
    .map(({ area, population }) => subjectOf(geometry, area, population));
  return { subjects: group(objects), distant, overview };
}

/**
 * Reuses `last` until cells can have moved half a block. Nothing moves further in a generation than
 * the rule's range.
 */
function overviewOf(world: BaseWorld, last?: Overview): Overview {
  const age = world.generation - (last?.generation ?? Infinity);
  if (age > 0 && age * world.setup.rule.range < last!.side / 2) return last!;
  const side = blockSideFor(world.bounds!);
  return { generation: world.generation, side, blocks: blocksIn(world, world.bounds!, side / 8) };
}

function joinOverlapping(areas: readonly Rect[]): Rect[] {
  let joined: Rect[] = [];
  for (const area of areas) {
    const touches = (other: Rect) => overlaps(other, area);
    joined = [
      ...joined.filter((other) => !touches(other)),
      joined.filter(touches).reduce(union, area),
    ];
  }
  return joined;
}

function objectsOrCrowdIn(world: BaseWorld, geometry: Geometry, area: Rect): Subject[] {
  const blocks = blocksIn(world, area);
  const population = blocks.reduce((sum, block) => sum + block.population, 0);
  if (population <= MAX_CELLS) return objectsIn(world, geometry, area);
  // Blocks extend beyond their cells, so the box is clipped. Otherwise the pane would zoom out,
  // examine larger blocks, and zoom out again.
  const box = intersection(blocks.map(({ area }) => area).reduce(union), world.bounds!);
  return [subjectOf(geometry, box, population * UNSETTLED_WEIGHT)];
}

function objectsIn(world: BaseWorld, geometry: Geometry, area: Rect): Subject[] {
  // Objects are followed beyond the area's edge, because half a glider would look as if it had not
  // settled.
  const reach = grow(area, OVERHANG * world.setup.rule.range);
  const within = (x: number, y: number) => contains(reach, x, y);
  const repeats = (cells: LiveCell[]) => motionOf(cells, world.setup);
  const [gap, widerGap] = SHIP_GAPS;
  const objects = findObjects(world, world.cells(area), { gap, within, acrossSeams: true });

  // An object that does not repeat by itself may be part of a larger object that does.
  const seeds = objects.filter((cells) => !repeats(cells)).map((cells) => cells[0]!);
  const wholes = findObjects(world, seeds, {
    gap: widerGap,
    acrossSeams: true,
    within,
    largest: largestObject(world.setup.rule),
  }).filter(repeats);
  const inWholes = new Set(wholes.flat().map(String));
  const others = objects.filter((cells) => !inWholes.has(String(cells[0])));
  return [...wholes, ...others].map((cells) => describe(cells, world, geometry, area));
}

function describe(cells: LiveCell[], world: BaseWorld, geometry: Geometry, area: Rect): Subject {
  const bounds = boundsOf(cells);
  const motion = motionOf(cells, world.setup);
  const subject = subjectOf(geometry, bounds, cells.length);
  if (!motion) {
    // Only the changing cells count as active. Most of a long object may have settled, such as the
    // debris behind a puffer.
    const later = storeOnEmptyPlane(world.setup, runsOfCells(cells)).step(2);
    const changing = cells.filter(
      ([x, y, state = 1]) => later.read(x, y) !== state && contains(area, x, y),
    );
    // Under some rules, an object grows while all of its own cells survive.
    if (!changing.length)
      changing.push(...[...later.cells(area)].filter((cell) => !world.read(...cell)));
    if (!changing.length) return subject;
    const active = subjectOf(geometry, boundsOf(changing), changing.length * UNSETTLED_WEIGHT);
    return { ...active, box: subject.box, activeBox: active.box };
  }
  if (!isShip(motion)) return subject;
  const { middle, dx, dy, period } = motion;
  return asShip(
    subject,
    geometry,
    [bounds.x + middle[0], bounds.y + middle[1]],
    [dx / period, dy / period],
  );
}

const blockSideFor = ({ width, height }: Rect) =>
  2 ** Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / BLOCKS_ACROSS)));

/**
 * Returns the blocks of an area that contain cells. Each is trimmed to its cells, to within
 * `precision` cells.
 */
function blocksIn(world: BaseWorld, area: Rect, precision = blockSideFor(area)): Block[] {
  const [side, step] = [blockSideFor(area), Math.max(1, precision)];
  const aligned = alignTo(side, area);
  const blocks: Block[] = [];
  function count(column: number, row: number, population: number) {
    const [x, y] = [column * step, row * step];
    const index =
      Math.floor((y - aligned.y) / side) * 2 * BLOCKS_ACROSS + Math.floor((x - aligned.x) / side);
    const block = blocks[index];
    if (block && contains(block.area, x, y)) return void (block.population += population);
    const part = { x, y, width: step, height: step };
    blocks[index] = {
      area: union(block?.area ?? part, part),
      population: (block?.population ?? 0) + population,
    };
  }
  world.forEachBlock(step, count, aligned);
  return Object.values(blocks);
}

function densestPart(world: BaseWorld): Rect {
  let area = world.bounds!;
  while (Math.max(area.width, area.height) > world.width) {
    area = blocksIn(world, area).reduce((a, b) => (b.population > a.population ? b : a)).area;
  }
  return area;
}
