import type { KernelChooser } from "../kernel/choose-kernel.js";
import type { Pattern } from "../patterns/pattern.js";
import type { Rows } from "../patterns/rows.js";
import type { Runs } from "../patterns/runs.js";
import type { Board } from "../rules/board.js";
import type { Rule, RuleSource } from "../rules/rule.js";
import { BaseWorld, type Setup } from "../world/base-world.js";

/**
 * The code that differs between the plain engine and the full one. `createWorldWith` takes an
 * engine as a value, so a bundle holds only what its engine imports.
 */
export interface Engine {
  /** The Pattern that the text or the rows of a `pattern` option mean. Rows may have any state that the rule has. */
  findPattern(written: string | Rows, rule?: RuleSource): Pattern;
  parseRule(rule: RuleSource): Rule;
  /** The bounded grid that a rule's text names, if it names one. */
  parseSuffix(rule: string): Partial<Board> | undefined;
  /** Refuses a rule on a board where it cannot run. */
  checkRuleOnBoard?(rule: Rule, board: Board): void;
  /** Puts cells into the storage that suits a board. They must fit on it. `sourceRule` is the rule that their states come from, if another. */
  store(setup: Setup, runs: Runs, sourceRule?: string): BaseWorld;
  /** A world's cells in their places, under a setup with another rule. The plain engine has only one rule. */
  changeRule?(setup: Setup, world: BaseWorld): BaseWorld;
  /** A plane under Conway's rule from a quadtree Pattern, with the top left of its box at x,y. */
  storeTree?(pattern: Pattern, setup: Setup, x: number, y: number): BaseWorld;
  readonly kernelFor: KernelChooser;
}
