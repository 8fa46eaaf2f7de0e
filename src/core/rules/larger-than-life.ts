// Larger than Life: rules that count the cells up to some range away.
import { fail, quote } from "../errors.js";
import { rectBetween, type Rect } from "../rect.js";
import { checkStateCount } from "./limits.js";
import { maskOf } from "./neighbors.js";
import type { Rule, RuleDefinition, Span } from "./rule.js";

/** At this range the square has fewer than 2^16 cells, so a count fits in 16 bits. */
export const MAX_RANGE = 127;

/** For the square, the diamond and the disc: how far a row reaches to either side. */
const SHAPES: Record<string, (range: number, row: number) => number> = {
  m: (range) => range,
  n: (range, row) => range - Math.abs(row),
  c: (range, row) => Math.floor(Math.sqrt(range * (range + 1) - row * row)),
};

/** A rule as it was written. */
interface Fields {
  range: number;
  states: number;
  /** 1 if the counts include the cell itself. */
  middle: number;
  survival: Span[];
  birth: Span[];
  shape: string;
}

const SPANS = String.raw`((?:\d+(?:(?:-|\.\.\.?|…)\d+)?,?)*)`;
const LETTERED = RegExp(String.raw`^r(\d+),c(\d+),(?:m([01]),)?s${SPANS},b${SPANS}(?:,n(.+))?$`);
const FIVE_NUMBERS = /^(\d+),(\d+),(\d+),(\d+),(\d+)$/;
const CATAGOLUE = /^(?:g(\d+))?r(\d+)b(\d+)t(\d+)s(\d+)t(\d+)$/;

export const isLargerThanLife = (text: string) =>
  [/^r\d+,/, FIVE_NUMBERS, CATAGOLUE].some((shape) => shape.test(text));

/**
 * Reads a rule from lower-case text. For a range of 1, it returns the equivalent birth/survival
 * definition.
 */
export function readLargerThanLife(text: string): Rule | RuleDefinition {
  const fields = readFields(
    text
      .replace(FIVE_NUMBERS, "r$1,c0,m1,s$4-$5,b$2-$3")
      .replace(CATAGOLUE, "r$2,c0$1,m1,s$5-$6,b$3-$4"),
  );
  const { range, states, middle, shape } = fields;
  const bands = bandsOf(range, shape);
  const size = bands.reduce((sum, { width, height }) => sum + width * height, 0);
  for (const [min, max] of [...fields.survival, ...fields.birth]) {
    if (min > max || max > size) {
      fail(
        "invalid-rule",
        `The rule counts ${min} to ${max} cells, but a span must go from low to high, and this neighborhood has ${size} cells.`,
      );
    }
  }
  const birth = joined(fields.birth);
  const survival = joined(fields.survival)
    .map(([min, max]): Span => [min + 1 - middle, Math.min(max + 1 - middle, size)])
    .filter(([min, max]) => min <= max);
  const upTo = (last: number, spans: Span[], itself: number) =>
    [0, 1, 2, 3, 4, 5, 6, 7, 8].filter(
      (count) =>
        count <= last && spans.some(([min, max]) => count + itself >= min && count + itself <= max),
    );
  const counts = { birth: upTo(size - 1, birth, 0), survival: upTo(size - 1, survival, 1) };
  if (range === 1)
    return { ...counts, states, neighborhood: shape === "n" ? "von-neumann" : "moore" };
  return {
    text: spell({ ...fields, birth, survival }, /,m0,/.test(text)),
    birth: maskOf(counts.birth),
    survival: maskOf(counts.survival),
    neighborhood: "moore",
    states,
    range,
    window: { bands, birth, survival },
  };
}

function readFields(text: string): Fields {
  const [, range, states, middle = 0, survival, birth, shape = "m"] =
    LETTERED.exec(text) ??
    fail(
      "invalid-rule",
      `${quote(text.toUpperCase())} cannot be read. A Larger than Life rule looks like "R5,C0,M1,S34..58,B34..45,NM".`,
    );
  if (+range! < 1 || +range! > MAX_RANGE) {
    fail(
      +range! ? "unsupported-rule" : "invalid-rule",
      `The rule has a range of ${range}, but ranges go from 1 to ${MAX_RANGE}.`,
    );
  }
  if (!Object.hasOwn(SHAPES, shape)) {
    fail(
      "unsupported-rule",
      `The rule has the neighborhood ${quote(`N${shape.toUpperCase()}`)}. Use NM for a square, NN for a diamond or NC for a disc.`,
    );
  }
  return {
    range: +range!,
    states: checkStateCount(Math.max(+states!, 2)),
    middle: +middle,
    survival: readSpans(survival!),
    birth: readSpans(birth!),
    shape,
  };
}

const readSpans = (text: string) =>
  Array.from(text.matchAll(/(\d+)(?:[^\d,]+(\d+))?/g), ([, min, max = min]): Span => [
    +min!,
    +max!,
  ]);

/** Sorts spans, and merges those that touch or overlap. */
function joined(spans: readonly Span[]): Span[] {
  const all: [number, number][] = [];
  for (const [min, max] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = all.at(-1);
    if (last && min <= last[1] + 1) last[1] = Math.max(last[1], max);
    else all.push([min, max]);
  }
  return all;
}

function bandsOf(range: number, shape: string): Rect[] {
  const bands: Rect[] = [];
  for (let y = -range; y <= range; y++) {
    const reach = SHAPES[shape]!(range, y);
    const top = bands.at(-1)?.width === 2 * reach + 1 ? bands.pop()!.y : y;
    bands.push(rectBetween(0 - reach, top, reach + 1, y + 1));
  }
  return bands;
}

/**
 * Returns Golly's spelling if birth and survival have one span each, and otherwise the newer
 * spelling with lists. The given survival spans count the cell itself.
 */
function spell({ range, states, survival, birth, shape }: Fields, withoutMiddle: boolean): string {
  const neighborhood = `N${shape.toUpperCase()}`;
  const ofNeighbors = survival
    .map(([min, max]): Span => [Math.max(min - 1, 0), max - 1])
    .filter(([, max]) => max >= 0);
  if (birth.length === 1 && survival.length <= 1) {
    // Under M1 a live cell counts itself, so the span 0..0 means that no cell survives.
    const [middle, span = [0, 0]] =
      withoutMiddle && survival.length ? [0, ofNeighbors[0]] : [1, survival[0]];
    return `R${range},C${states > 2 ? states : 0},M${middle},S${span.join("..")},B${birth[0]!.join("..")},${neighborhood}`;
  }
  const list = (spans: Span[]) => spans.map((span) => [...new Set(span)].join("-")).join();
  return `R${range},C${states},S${list(ofNeighbors)},B${list(birth)}${shape === "m" ? "" : `,${neighborhood}`}`;
}
