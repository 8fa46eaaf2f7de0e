import type { Board } from "../rules/board.js";

/** An arrangement of cells. It is plain data, so a server component can pass one as a prop. */
export interface Pattern {
  readonly name?: string;
  readonly author?: string;
  readonly comments: readonly string[];
  /**
   * Sentences that say why the cells may not be the ones that were meant, such as a file that seems
   * to be cut off. Show them to the person who opened the file. Absent when there are none.
   */
  readonly warnings?: readonly string[];
  /** The rule that it was made for, with its bounded-grid suffix if it has one. */
  readonly rule?: string;
  /** The width of its box: the size that its file states if that holds the cells, else theirs. */
  readonly width: number;
  /** The height of its box. */
  readonly height: number;
  readonly population: number;
  /** The top left of its box, if stated. As in Golly, 0,0 is the middle of a bounded grid. */
  readonly position?: { readonly x: number; readonly y: number };
  /** Whether `position` counts from the top left of any board instead, as for a composition. */
  readonly anchored?: boolean;
  /** The generation at which it was saved, if stated. */
  readonly generation?: number;
  /** The board that it asks for, beyond what the rule's suffix says. */
  readonly board?: Partial<Pick<Board, "edges" | "width" | "height" | "margin">>;
  /** How a board shows it unless given a `view` or `camera`: with `view="tight"`, or with the `"fit"` camera. */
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

/** Names forgive all but letters and digits, so a titled picture or a named array could pass for one. */
export const mayHoldRows = (text: string) => /[\n\r\u2028[{]/.test(text.trim());

/** Marks an `encoded` that holds a quadtree, which only the HashLife module can read. */
export const TREE_MARK = "[M2]";

export const isTree = (pattern: Pattern) => pattern.encoded.startsWith(TREE_MARK);
