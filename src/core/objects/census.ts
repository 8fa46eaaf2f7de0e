import { COPY_COST, forEachItem, withinBudget, type Task } from "../budget.js";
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

/** Where one object is. */
export interface CensusObject {
  readonly cells: readonly Cell[];
  /** Across a seam, they reach beyond the board. */
  readonly bounds: Rect;
}

/** One sort of object in a {@link census}. */
export interface CensusEntry {
  /** Its canonical apgcode. Guns, what is unsettled, and objects under a rule with dying cells have none. */
  readonly apgcode: string | null;
  /** `"unsettled"` is for all clumps of cells that do not repeat. Later releases may add kinds. */
  readonly kind: "still-life" | "oscillator" | "spaceship" | "gun" | "unsettled";
  /** 1 for a still life, and 0 if unsettled. */
  readonly period: number;
  /** The cells that the first of them moves right, and down, in a period. */
  readonly dx: number;
  readonly dy: number;
  /** Its common name under Conway's rule, if it has one, such as `"beehive"`. */
  readonly name?: string;
  readonly count: number;
  readonly objects: readonly CensusObject[];
}

type Sort = Omit<CensusEntry, "count" | "objects">;

const MAX_CELLS = 2 ** 21;
/** About a second for a small board, and more in proportion to a larger one's cells. */
const BASE_COST = 8e7;
const COST_PER_CELL = 5000;
/** The part of that for objects of several clusters: about a fifth of a second. */
const SEARCH_COST = 1.5e7;
const UNSETTLED: Sort = { apgcode: null, kind: "unsettled", period: 0, dx: 0, dy: 0 };

export function* takeCensus(source: World): Task<CensusEntry[]> {
  const world = withoutColors(asBaseWorld(source));
  checkRuleOnPlane(world.setup.rule);
  if (world.population > MAX_CELLS)
    fail("too-large", "Too many live cells for a census: the limit is 2 million.");
  return (
    (yield* withinBudget(BASE_COST + COST_PER_CELL * world.population, listObjects(world))) ??
    fail("too-large", "Under this rule, these cells take too long to sort into objects.")
  );
}

function* listObjects(world: BaseWorld): Task<CensusEntry[]> {
  const { rule } = world.setup;
  const { world: centered, restore } = yield* center(world);
  const sorts = new Map<Form | undefined, Sort>([[undefined, UNSETTLED]]);
  const entries = new Map<string, Sort & { objects: CensusObject[] }>();
  for (const { cells, form } of yield* separate(centered, yield* clustersOf(centered), {
    searchCost: SEARCH_COST,
    splits: true,
  })) {
    const object = yield* locate(world, restore(cells));
    if (!object.cells.length) continue;
    if (!sorts.has(form)) sorts.set(form, yield* sortOf(form!, rule));
    const sort = sorts.get(form)!;
    const key = sort.apgcode ?? `${sort.kind} ${sort.period}`;
    if (!entries.get(key)?.objects.push(object))
      entries.set(key, { ...sort, ...(rule.states > 2 && { apgcode: null }), objects: [object] });
  }
  return Array.from(entries.values(), (entry) => ({ ...entry, count: entry.objects.length })).sort(
    (a, b) =>
      +!a.period - +!b.period ||
      b.count - a.count ||
      a.objects[0]!.cells.length - b.objects[0]!.cells.length,
  );
}

/** An object's cells as the board has them, less those in the hidden band. */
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

function* sortOf(form: Form, rule: Rule): Task<Sort> {
  const { period, dx, dy, emits } = form;
  if (emits) return { apgcode: null, kind: "gun", period, dx, dy };
  const apgcode = yield* apgcodeOf(form, rule);
  const name = rule.text === CONWAY ? COMMON_NAMES[apgcode] : undefined;
  return { apgcode, kind: kindOf(form), period, dx, dy, ...(name && { name }) };
}
