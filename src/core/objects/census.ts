import { COPY_COST, forEachItem, withinBudget, type Task } from "../task.js";
import { fail } from "../errors.js";
import { placeOf } from "../live-cells.js";
import { boundsOf, contains, union, type Cell, type LiveCell, type Rect } from "../rect.js";
import { checkRuleOnPlane } from "../rules/limits.js";
import { CONWAY, type Rule } from "../rules/rule.js";
import { asBaseWorld, type BaseWorld } from "../world/base-world.js";
import { withoutColors } from "../world/colors.js";
import type { World } from "../world/world.js";
import { clustersOf } from "./clusters.js";
import { COMMON_NAMES } from "./common-names.js";
import { fold } from "./find-objects.js";
import { apgcodeOf, kindOf, type Form } from "./forms.js";
import { center } from "./lay-out.js";
import { separate } from "./separate.js";

/** The position of one object that {@link census} found. */
export interface CensusObject {
  /** The positions of the object's cells on the board. */
  readonly cells: readonly Cell[];
  /**
   * The object's bounding box, in cells. It extends beyond the board if the object crosses joined
   * edges.
   */
  readonly bounds: Rect;
}

/** One type of object that {@link census} found, with all of its occurrences. */
export interface CensusEntry {
  /**
   * The object's apgcode, a standard identifier such as `"xs4_33"` for the block. It is `null` for
   * guns, for unsettled cells, and under a rule with dying cells.
   */
  readonly apgcode: string | null;
  /**
   * What the object does. One `"unsettled"` entry collects all groups of cells that do not repeat.
   * Later releases may add kinds.
   */
  readonly kind: "still-life" | "oscillator" | "spaceship" | "gun" | "unsettled";
  /**
   * The number of generations after which the object repeats: 1 for a still life, and 0 if
   * unsettled.
   */
  readonly period: number;
  /** The number of cells that the first of `objects` moves to the right in one period. */
  readonly dx: number;
  /** The number of cells that the first of `objects` moves down in one period. */
  readonly dy: number;
  /** The object's common name under Conway's rule, such as `"beehive"`, if it has one. */
  readonly name?: string;
  /** The number of objects of this type. */
  readonly count: number;
  /** The position of each object of this type. */
  readonly objects: readonly CensusObject[];
}

type ObjectType = Omit<CensusEntry, "count" | "objects">;

const MAX_CELLS = 2 ** 21;
/** The budget is about a second for a small board, and grows in proportion to the population. */
const BASE_COST = 8e7;
const COST_PER_CELL = 5000;
/**
 * The part of the budget for finding objects made of several clusters: about a fifth of a second.
 */
const SEARCH_COST = 1.5e7;
const UNSETTLED: ObjectType = { apgcode: null, kind: "unsettled", period: 0, dx: 0, dy: 0 };

export function* takeCensus(source: World): Task<CensusEntry[]> {
  const world = withoutColors(asBaseWorld(source));
  checkRuleOnPlane(world.setup.rule);
  if (world.population > MAX_CELLS)
    fail(
      "too-large",
      `Too many live cells for a census: ${world.population}. The limit is 2 million, so use a smaller pattern.`,
    );
  return (
    (yield* withinBudget(BASE_COST + COST_PER_CELL * world.population, listObjects(world))) ??
    fail(
      "too-large",
      "Under this rule, these cells take too long to sort into objects. Use a smaller pattern.",
    )
  );
}

function* listObjects(world: BaseWorld): Task<CensusEntry[]> {
  const { rule } = world.setup;
  const { world: centered, restore } = yield* center(world);
  const types = new Map<Form | undefined, ObjectType>([[undefined, UNSETTLED]]);
  const entries = new Map<string, ObjectType & { objects: CensusObject[] }>();
  for (const { cells, form } of yield* separate(centered, yield* clustersOf(centered), {
    searchCost: SEARCH_COST,
    splits: true,
  })) {
    const object = yield* locate(world, restore(cells));
    if (!object.cells.length) continue;
    if (!types.has(form)) types.set(form, yield* getObjectType(form!, rule));
    const type = types.get(form)!;
    const key = type.apgcode ?? `${type.kind} ${type.period}`;
    if (!entries.get(key)?.objects.push(object))
      entries.set(key, { ...type, ...(rule.states > 2 && { apgcode: null }), objects: [object] });
  }
  return Array.from(entries.values(), (entry) => ({ ...entry, count: entry.objects.length })).sort(
    (a, b) =>
      +!a.period - +!b.period ||
      b.count - a.count ||
      a.objects[0]!.cells.length - b.objects[0]!.cells.length,
  );
}

/** Maps an object's cells onto the board, and drops those in the hidden margin. */
function* locate(world: BaseWorld, places: readonly LiveCell[]): Task<CensusObject> {
  const cells: Cell[] = [];
  let bounds = boundsOf(places.slice(0, 1));
  yield* forEachItem(places, 2 * COPY_COST, (place) => {
    const cell = fold(world, ...placeOf(place));
    bounds = union(bounds, boundsOf([place]));
    if (cell && contains(world.extent, ...cell)) cells.push(cell);
  });
  return { cells, bounds };
}

function* getObjectType(form: Form, rule: Rule): Task<ObjectType> {
  const { period, dx, dy, emits } = form;
  if (emits) return { apgcode: null, kind: "gun", period, dx, dy };
  const apgcode = yield* apgcodeOf(form, rule);
  const name = rule.text === CONWAY ? COMMON_NAMES[apgcode] : undefined;
  return { apgcode, kind: kindOf(form), period, dx, dy, ...(name && { name }) };
}
