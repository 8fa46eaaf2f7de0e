import type { PatternName } from "../catalogue/named-pattern.js";
import type { Pattern } from "../patterns/pattern.js";
import type { Rows } from "../patterns/rows.js";
import type { Edges } from "../rules/board.js";
import type { RuleSource } from "../rules/rule.js";
import type { World } from "../world/world.js";

/** What a world is made from. An option wins over what the pattern says, and that over the default. */
export interface WorldOptions {
  /**
   * A catalogue name; the text of a pattern file; a picture of `.` and `O`; rows of states, such
   * as `[[0, 1], [1, 1]]`; a Pattern; or a World, which brings its cells, generation, rule and
   * board. Without one the board is empty.
   */
  pattern?: PatternName | (string & {}) | Rows | Pattern | World;
  /** Such as `"B36/S23"`, `"HighLife"`, `"B2/S34H"`, `"B2-a/S12"`, a MAP, `"345/2/4"`, `"Bosco's Rule"`, `{ birth: [3], survival: [2, 3] }`, or a function of a cell and its neighbours. */
  rule?: RuleSource;
  /** What lies beyond the board: `"torus"` if there is a size, else `"infinite"`, unless given. */
  edges?: Edges;
  /** The board's width in cells, up to 16,384, or the window's if it has no end that way. */
  width?: number;
  /** The board's height in cells, up to 16,384, or the window's if it has no end that way. */
  height?: number;
  /** The depth of the hidden band under `margin` edges. The default is 16. */
  margin?: number;
}
