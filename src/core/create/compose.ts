import { findNamedPattern } from "../catalogue/named-pattern.js";
import { checkChoice, checkInteger, checkListable, MAX_INTEGER } from "../checks.js";
import { fail, LifeError, quote } from "../errors.js";
import { buildPattern } from "../patterns/build-pattern.js";
import { decodeRuns } from "../patterns/encoding.js";
import { mayHoldRows, type Pattern } from "../patterns/pattern.js";
import { measureRuns, moveRuns, type Runs } from "../patterns/runs.js";
import { rectBetween, union, wrap, type Cell } from "../rect.js";
import { withStates } from "../rules/generations.js";
import { mirrorCell, turnCell } from "../rules/orientation.js";
import { parseRule } from "../rules/parse-rule.js";
import { CONWAY, CONWAY_RULE, fillsEmptySpace, type Rule } from "../rules/rule.js";
import type { BaseWorld } from "../world/base-world.js";
import { createWorldWith, resolvePattern } from "./create-world-with.js";
import { FULL_ENGINE } from "./full-engine.js";
import { runAhead } from "./run-ahead.js";
import type { WorldOptions } from "./world-options.js";

/**
 * One part of a composition made by {@link compose}. The part is advanced by `phase`, flipped,
 * rotated and then placed, in that order.
 */
export interface PatternPart {
  /**
   * The part's cells: a built-in name, a file's text, rows, a Pattern or a World. Its board is
   * ignored.
   */
  pattern: NonNullable<WorldOptions["pattern"]>;
  /** The column of the part's leftmost live cell. Defaults to 0. */
  x?: number;
  /** The row of the part's topmost live cell. Defaults to 0. */
  y?: number;
  /** The number of generations to run the part first, alone on an infinite plane. Defaults to 0. */
  phase?: number;
  /** Whether to mirror the part from left to right. Defaults to `false`. */
  flip?: boolean;
  /**
   * The clockwise rotation in degrees: a multiple of 90, or of 60 under a hexagonal rule. Defaults
   * to 0.
   */
  rotate?: number;
}

/**
 * Combines several patterns into one Pattern. The result is not centered: its cells keep their
 * coordinates on any board. It takes the rule of its parts, and parts with different rules throw a
 * `LifeError`.
 *
 * @example compose([{ pattern: "glider", x: 2, y: 2 }, { pattern: "block", x: 12, y: 11 }])
 */
export function compose(parts: readonly PatternPart[]): Pattern {
  if (!Array.isArray(parts)) {
    fail("invalid-option", `compose takes an array of parts, not ${quote(parts)}.`);
  }
  const found = Array.from(parts, (part: PatternPart, index) =>
    withPartNumber(index, () => resolvePart(part)),
  );
  const rule = sharedRule(found.map((each) => each.rule));

  let population = 0;
  const placed = found.map(({ source }, index) =>
    withPartNumber(index, () => {
      const part = parts[index] as PatternPart;
      const x = checkInteger("x", part.x ?? 0, -MAX_INTEGER);
      const y = checkInteger("y", part.y ?? 0, -MAX_INTEGER);
      const world = advancePart(source, rule, part);
      checkListable((population += world.population));
      return moveRuns(decodeRuns(orientPart(world, rule, part).encoded), x, y);
    }),
  );
  const runs: Runs = (visit) => placed.forEach((each) => each(visit));
  const { bounds } = measureRuns(runs);
  // The box includes 0,0, so that a board sized to fit it holds the cells at their coordinates.
  const box = bounds ? union(bounds, rectBetween(0, 0, 0, 0)) : undefined;
  return buildPattern(runs, { rule: rule.text, box, origin: [0, 0], anchored: true });
}

/** Calls `act`, and adds the part's number to the message of a `LifeError`. */
function withPartNumber<T>(index: number, act: () => T): T {
  try {
    return act();
  } catch (error) {
    if (error instanceof LifeError) fail(error.code, `Part ${index + 1}: ${error.message}`);
    throw error;
  }
}

/**
 * Returns a part's cells and the rule that they were made for. Some sources, such as pictures, have
 * no rule.
 */
function resolvePart(part: PatternPart): { source: PatternPart["pattern"]; rule?: string } {
  const pattern =
    part?.pattern ??
    fail(
      "invalid-option",
      'The part has no pattern. A part looks like { pattern: "glider", x: 4 }.',
    );
  // Rows are read later, when the rule's number of states is known.
  if (Array.isArray(pattern)) return { source: pattern };
  const source = resolvePattern(FULL_ENGINE, pattern);
  const named = typeof pattern === "string" && !mayHoldRows(pattern) && findNamedPattern(pattern);
  const rule = source.rule ?? (named ? CONWAY : undefined);
  return { source, rule: rule && parseRule(rule).text };
}

function sharedRule(rules: (string | undefined)[]): Rule {
  const first = rules.findIndex(Boolean);
  const other = rules.findIndex((rule) => rule && rule !== rules[first]);
  if (other >= 0) {
    fail(
      "invalid-rule",
      `Part ${first + 1} has the rule ${rules[first]}, but part ${other + 1} has ${rules[other]}. To change a part's rule, pass createWorld({ pattern, rule }) as its pattern.`,
    );
  }
  return parseRule(rules[first] ?? CONWAY);
}

function advancePart(pattern: PatternPart["pattern"], rule: Rule, part: PatternPart): BaseWorld {
  const phase = checkInteger("phase", part.phase ?? 0);
  // A B0 rule cannot run on the plane. A part that is not stepped can use Conway's rule instead.
  const options = {
    pattern,
    rule: phase || !fillsEmptySpace(rule) ? rule.text : withStates(CONWAY_RULE, rule.states).text,
    edges: "infinite",
  } as const;
  const world = createWorldWith(FULL_ENGINE, options);
  try {
    return runAhead([world], phase).at(-1)!;
  } catch (error) {
    if (!(error instanceof LifeError && error.code === "too-large")) throw error;
    fail(
      "too-large",
      `phase ${phase} takes too long to compute. Use the result of jump() as the part's pattern instead.`,
    );
  }
}

/** Returns a world's cells, mirrored and then rotated as the part asks. */
function orientPart(world: BaseWorld, rule: Rule, part: PatternPart): Pattern {
  const hexagonal = rule.neighborhood === "hexagonal";
  const flip = checkChoice("flip", part.flip ?? false, [true, false]);
  const [degrees, unit] = [part.rotate ?? 0, hexagonal ? 60 : 90];
  if (!Number.isInteger(degrees) || degrees % unit) {
    fail(
      "invalid-option",
      `rotate must be a multiple of ${unit} degrees on ${hexagonal ? "hexagons" : "squares"}, not ${quote(degrees)}.`,
    );
  }
  const turns = wrap(degrees, 360) / unit;
  return buildPattern((visit) =>
    world.runs()((x, y, length, state) => {
      for (let at = 0; at < length; at++) {
        let cell: Cell = [x + at, y];
        if (flip) cell = mirrorCell(cell, hexagonal);
        for (let turn = 0; turn < turns; turn++) cell = turnCell(cell, hexagonal);
        visit(...cell, 1, state);
      }
    }),
  );
}
