import type { KernelChooser } from "../kernel/choose-kernel.js";
import type { Pattern } from "../patterns/pattern.js";
import type { Rows } from "../patterns/rows.js";
import type { Runs } from "../patterns/runs.js";
import type { Board } from "../rules/board.js";
import type { Rule, RuleSource } from "../rules/rule.js";
import { BaseWorld, type Setup } from "../world/base-world.js";
import type { StepFrame } from "../world/step-frame.js";
import type { watchSettling } from "./watch-settling.js";

/**
 * The code that differs between the plain engine and the full one. `createWorldWith` takes an
 * engine as a value, so a bundle holds only what its engine imports.
 */
export interface Engine {
  /**
   * Returns the Pattern for a `pattern` option that is text or rows. Rows may use any state of the
   * rule.
   */
  findPattern(written: string | Rows, rule?: RuleSource): Pattern;
  parseRule(rule: RuleSource): Rule;
  /** Returns the board that a rule's suffix names, if the rule has a suffix. */
  parseSuffix(rule: string): Partial<Board> | undefined;
  /** Throws if the rule cannot run on the board. */
  checkRuleOnBoard?(rule: Rule, board: Board): void;
  /**
   * Puts cells into the storage that suits the board. The cells must fit on the board. Pass
   * `sourceRule` if their states belong to another rule.
   */
  store(setup: Setup, runs: Runs, sourceRule?: string): BaseWorld;
  /**
   * Returns the same cells under a setup with another rule. The plain engine has only one rule, and
   * omits this.
   */
  changeRule?(setup: Setup, world: BaseWorld): BaseWorld;
  /**
   * Creates an infinite world under Conway's rule from a quadtree Pattern. The top left of its box
   * is at x,y.
   */
  storeTree?(pattern: Pattern, setup: Setup, x: number, y: number): BaseWorld;
  /** Returns a function that plays one game on the infinite plane, and may keep a cache between frames. */
  readonly createPlaneStepper?: () => StepFrame;
  readonly watchSettling?: typeof watchSettling;
  readonly kernelFor: KernelChooser;
}
