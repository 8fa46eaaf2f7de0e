import { attempt } from "../../core/attempt.js";
import { findNamedPattern } from "../../core/catalogue/named-pattern.js";
import { chooseSetup } from "../../core/create/choose-setup.js";
import { resolvePattern } from "../../core/create/create-world-with.js";
import type { Engine } from "../../core/create/engine.js";
import { PLAIN_ENGINE } from "../../core/create/plain-engine.js";
import type { WorldOptions } from "../../core/create/world-options.js";
import { EMPTY_PATTERN } from "../../core/patterns/pattern.js";
import { CONWAY_RULE, type RuleDefinition } from "../../core/rules/rule.js";
import { geometryOf } from "../../view/geometry.js";

/** The plain engine, with guesses in place of the readers that have not arrived. */
const GUESSING_ENGINE: Engine = {
  ...PLAIN_ENGINE,
  parseRule(rule) {
    const hexagonal =
      typeof rule === "string"
        ? /[\d/s]h\s*(:|$)/i.test(rule)
        : (rule as RuleDefinition)?.neighborhood === "hexagonal";
    return { ...CONWAY_RULE, neighborhood: hexagonal ? "hexagonal" : "moore" };
  },
  parseSuffix(rule) {
    const [, letter, width, height = width] =
      /:\s*([a-z])(\d+)[^,]*(?:,\s*(\d+))?/i.exec(rule) ?? [];
    if (letter)
      return { edges: letter === "T" ? "torus" : "dead", width: +width!, height: +height! };
  },
  findPattern(text) {
    if (typeof text !== "string") {
      const width = text.reduce((most, row) => Math.max(most, row?.length ?? 0), 0);
      return { ...EMPTY_PATTERN, width, height: text.length };
    }
    const [, width = 1, height = 1, rule] =
      /x *= *(\d+)[ ,]+y *= *(\d+)(?:[ ,]+rule *= *(\S+))?/.exec(text) ?? [];
    return findNamedPattern(text) ?? { ...EMPTY_PATTERN, width: +width, height: +height, rule };
  },
};

/** The shape of a board whose code is still on its way, as far as its props tell it. */
export const expectedGeometry = ({ pattern = EMPTY_PATTERN, ...options }: WorldOptions) =>
  attempt(() => {
    const source = resolvePattern(GUESSING_ENGINE, pattern ?? EMPTY_PATTERN);
    const { board, rule } = chooseSetup(GUESSING_ENGINE, options, source);
    return geometryOf(board, rule.neighborhood);
  }).value;
