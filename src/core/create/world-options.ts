import type { PatternName } from "../catalogue/named-pattern.js";
import type { Pattern } from "../patterns/pattern.js";
import type { Rows } from "../patterns/rows.js";
import type { Edges } from "../rules/board.js";
import type { RuleSource } from "../rules/rule.js";
import type { World } from "../world/world.js";

/**
 * The options that define a world. Each option overrides what the pattern specifies, and the
 * pattern overrides the defaults.
 */
export interface WorldOptions {
  /**
   * The starting cells. Defaults to an empty board. Accepts:
   *
   * - the name of a built-in pattern, such as `"glider"`
   * - the text of a pattern file, or a picture drawn with `.` and `O`
   * - rows of states, such as `[[0, 1], [1, 1]]`
   * - a Pattern
   * - a World, which also supplies its generation, rule and board
   */
  pattern?: PatternName | (string & {}) | Rows | Pattern | World;
  /**
   * The rule that decides which cells are born and which survive. Defaults to the pattern's rule,
   * or else to Conway's, `"B3/S23"`. Accepts:
   *
   * - a rule string, such as `"B36/S23"`, `"B2/S34H"`, `"B2-a/S12"`, `"345/2/4"` or a MAP rule
   * - a name, such as `"HighLife"` or `"Bosco's Rule"`
   * - an object, such as `{ birth: [3], survival: [2, 3] }`
   * - a function of a cell and its neighbors
   */
  rule?: RuleSource;
  /**
   * What happens at the edges of the board. Defaults to the pattern's own edges. If it has none,
   * the default is `"torus"` when there is a size or no pattern, and `"infinite"` otherwise.
   */
  edges?: Edges;
  /**
   * The width of the board in cells, up to 16,384. If the board is infinite in that direction, this
   * is the width of the visible window. Defaults to a size that suits the pattern.
   */
  width?: number;
  /**
   * The height of the board in cells, up to 16,384. If the board is infinite in that direction,
   * this is the height of the visible window. Defaults to a size that suits the pattern.
   */
  height?: number;
  /**
   * With `edges: "margin"`, the depth in cells of the hidden area around the board, up to 1,024.
   * Defaults to 16.
   */
  margin?: number;
}
