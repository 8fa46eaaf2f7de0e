// A chunk is a rectangle of cells: as large as the board along an axis that ends, and one of many
// along an axis that does not. Its planes of bits each have room for the ring that a kernel reads.
import { fail } from "../../errors.js";
import { COUNTDOWN } from "../../kernel/state-planes.js";
import { ringWordsOf } from "../../kernel/window-kernel.js";
import { endlessAxes, type Board } from "../../rules/board.js";
import type { Rule } from "../../rules/rule.js";
import { countLiveStates } from "../../rules/states.js";
import type { Boundary } from "../boundary.js";
import { planHalo, ringRound, type Halo } from "../halo.js";

export interface ChunkLayout {
  readonly width: number;
  readonly height: number;
  /** How far left of, and above, 0,0 the first chunk starts: the depth of the hidden band. */
  readonly margin: number;
  readonly endless: readonly [across: boolean, down: boolean];
  readonly states: number;
  /** The highest state that is alive. */
  readonly liveStates: number;
  readonly range: number;
  /** The words of a row that hold cells, and those from one row to the next. */
  readonly columns: number;
  readonly stride: number;
  /** The word of the top left cell in a plane. */
  readonly start: number;
  readonly planes: number;
  /** The words of a plane, and of a whole chunk. */
  readonly planeWords: number;
  readonly size: number;
  /** For the sides at which the board ends. */
  readonly halo: Halo;
  readonly boundary: Boundary;
}

export function layOutChunks(board: Board, rule: Rule, boundary: Boundary): ChunkLayout {
  const { states, range } = rule;
  const { margin } = board;
  const endless = endlessAxes(board);
  // At least twice the range, so that only the chunks beside one are needed to step it.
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
  const ring = ringRound({ width, height }, range).filter((_, axis) => !endless[axis]);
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
      "Under this rule or in a tube, a world can take 256 MB. This one covers too many cells.",
    );
  }
}
