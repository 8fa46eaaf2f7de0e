import type { Board } from "../rules/board.js";

/**
 * An arrangement of cells, with optional metadata. Pass it as the `pattern` prop or option. It is
 * plain data, so a server component can pass it to a client component.
 *
 * Get one from a function such as `parsePattern` or `soup`, or from `react-lifeboard/patterns`.
 */
export interface Pattern {
  /** The pattern's name, if it has one. */
  readonly name?: string;
  /** Who discovered or built the pattern, if the source says so. */
  readonly author?: string;
  /** The comment lines of the pattern's file. The array is empty if there are none. */
  readonly comments: readonly string[];
  /**
   * Sentences that say why the cells may not be the ones that were meant, such as a file that seems
   * to be cut off. Show them to the person who opened the file. Absent when there are none.
   */
  readonly warnings?: readonly string[];
  /**
   * The rule that the pattern was made for. It may end in a suffix that names a board, as in
   * `"B3/S23:T30,20"`.
   */
  readonly rule?: string;
  /**
   * The width of the pattern's box, in cells. The box has the size that the file states if all
   * cells fit in it. Otherwise it is the cells' bounding box.
   */
  readonly width: number;
  /**
   * The height of the pattern's box, in cells. The box has the size that the file states if all
   * cells fit in it. Otherwise it is the cells' bounding box.
   */
  readonly height: number;
  /** The number of cells that are not dead. */
  readonly population: number;
  /**
   * The top left of the pattern's box, in cells, if the source states it. As in the Golly program,
   * 0,0 is the middle of a bounded board, unless the pattern is `anchored`.
   */
  readonly position?: { readonly x: number; readonly y: number };
  /**
   * Whether `position` counts from the top left of the board, on any board. `compose` sets this.
   */
  readonly anchored?: boolean;
  /** The generation at which the pattern was saved, if the source states it. */
  readonly generation?: number;
  /**
   * The board that the pattern asks for. It overrides the rule's suffix, and options override it.
   */
  readonly board?: Partial<Pick<Board, "edges" | "width" | "height" | "margin">>;
  /**
   * How a board frames the pattern if it has no `view` or `camera` prop: with `view="tight"`, or
   * with `camera="fit"`.
   */
  readonly view?: "tight" | "fit";
  /** The cells, in a private encoding that may change. To save them, use `formatPattern`. */
  readonly encoded: string;
}

export const EMPTY_PATTERN: Pattern = {
  comments: [],
  width: 0,
  height: 0,
  population: 0,
  encoded: "",
};

export const isPattern = (value: unknown): value is Pattern =>
  typeof (value as Pattern | undefined)?.encoded === "string";

/**
 * Whether text may be a picture or an array. Name lookup ignores all but letters and digits, so a
 * picture with a title could be mistaken for a name.
 */
export const mayHoldRows = (text: string) => /[\n\r\u2028[{]/.test(text.trim());

/**
 * The prefix of an `encoded` string that holds a quadtree, which only the HashLife module can read.
 */
export const TREE_MARK = "[M2]";

export const isTree = (pattern: Pattern) => pattern.encoded.startsWith(TREE_MARK);
