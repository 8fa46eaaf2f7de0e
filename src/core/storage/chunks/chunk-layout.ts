// A chunk is a rectangle of cells. It spans the board along a bounded axis, and is one of many
// along an infinite axis. Each of its bit planes has room for the halo that a kernel reads.
import { fail } from "../../errors.js";
import { COUNTDOWN } from "../../kernel/state-planes.js";
import { ringWordsOf } from "../../kernel/window-kernel.js";
import { endlessAxes, type Board } from "../../rules/board.js";
import type { Rule } from "../../rules/rule.js";
import { countLiveStates } from "../../rules/states.js";
import type { Boundary } from "../boundary.js";
import { planHalo, ringAround, type Halo } from "../halo.js";

export interface ChunkLayout {
  readonly width: number;
  readonly height: number;
  /**
   * The depth of the hidden margin. The first chunk starts this many cells to the left of and above
   * 0,0.
   */
  readonly margin: number;
  readonly endless: readonly [across: boolean, down: boolean];
  readonly states: number;
  /** The highest state that is alive. */
  readonly liveStates: number;
  readonly range: number;
  /**
   * The number of words in a row that hold cells. `stride` is the distance in words between rows.
   */
  readonly columns: number;
  readonly stride: number;
  /** The word of the top left cell in a plane. */
  readonly start: number;
  readonly planes: number;
  /** The number of words in a plane. `size` is the number of words in a whole chunk. */
  readonly planeWords: number;
  readonly size: number;
  /** The halo of the sides at which the board ends. */
  readonly halo: Halo;
  readonly boundary: Boundary;
}

export function layOutChunks(board: Board, rule: Rule, boundary: Boundary): ChunkLayout {
  const { states, range } = rule;
  const { margin } = board;
  const endless = endlessAxes(board);
  // The side is at least twice the range, so that stepping a chunk needs only the adjacent chunks.
  const side = 64 * Math.ceil(range / 32);
  const width = endless[0] ? side : board.width + 2 * margin;
  const height = endless[1] ? side : board.height + 2 * margin;
  const columns = Math.ceil(width / 32);
  const planes = COUNTDOWN + 32 - Math.clz32(states - 2);
  const ringWords = ringWordsOf(range);
  const stride = 4 * Math.ceil((columns + 2 * ringWords) / 4);
  const start = 8 + range * stride;
  const planeWords = start + (height + range) * stride;
  const size = planes * planeWords;
  checkChunkWords(size);
  const ring = ringAround({ width, height }, range).filter((_, axis) => !endless[axis]);
  return {
    width,
    height,
    margin,
    endless,
    states,
    liveStates: countLiveStates(rule),
    planes,
    columns,
    size,
    stride,
    start,
    range,
    planeWords,
    halo: planHalo(ring.flat(), ([x, y]) => (start + y * stride) * 32 + x, boundary),
    boundary,
  };
}

const MAX_WORDS = 2 ** 26;

export function checkChunkWords(words: number): void {
  if (words > MAX_WORDS) {
    fail(
      "too-large",
      "The world is too large: the limit is 256 MB under this rule or in a tube. Use a smaller board.",
    );
  }
}
