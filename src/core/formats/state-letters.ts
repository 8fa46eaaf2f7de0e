// In multi-state RLE, "." is state 0 and "A" to "X" are 1 to 24. The prefix "p" adds 24, "q" adds
// 48, and so on.
import { quote } from "../errors.js";
import { ALIVE } from "../patterns/encoding.js";
import type { RunVisitor } from "../patterns/runs.js";
import { BOUNDARY_STATE } from "../rules/markings.js";
import { failAt, failOnCharacter } from "./text.js";

const LETTERS = 24;
const [CAPITAL_A, SMALL_A, SMALL_P] = [65, 97, 112];

/** Converts a Pattern's encoded cells to the letters of multi-state RLE. */
export const withStateLetters = (encoded: string) =>
  encoded.replace(/[^\d$]/g, (sign) => {
    const above = sign.charCodeAt(0) - ALIVE;
    if (above < 0) return ".";
    const prefix =
      above < LETTERS ? "" : String.fromCharCode(SMALL_P - 1 + Math.floor(above / LETTERS));
    return prefix + String.fromCharCode(CAPITAL_A + (above % LETTERS));
  });

interface Body {
  /** The whole file, which errors need for line numbers. The body begins at offset `start`. */
  text: string;
  start: number;
  body: string;
  states: number;
  /** Whether prefixes may also start at "a", as they do in MCell files. */
  earlyPrefixes?: boolean;
  /**
   * Whether the states only mark cells, as in LifeHistory. Odd states are then visited as state 1.
   */
  marked?: boolean;
}

const HINT =
  'RLE with states has counts, "." for dead, "A" to "X" for states, "$" after a row and "!" at the end.';

/**
 * Visits the runs of a multi-state body, which may also use "b" and "o". Returns the number of
 * rows.
 */
export function readStateLetters(
  { text, start, body, states, earlyPrefixes, marked }: Body,
  visit: RunVisitor,
): number {
  let [x, y, count] = [0, 0, 0];
  const signs = earlyPrefixes ? /[a-jp-y]\s*[A-X]|\S/g : /[p-y]\s*[A-X]|\S/g;
  for (const { 0: sign, index } of body.matchAll(signs)) {
    if (sign >= "0" && sign <= "9") {
      count =
        count * 10 + +sign || failAt(text, start + index, "A count cannot be 0. Remove the 0.");
      continue;
    }
    count ||= 1;
    const state = sign === "$" ? 0 : (stateOf(sign) ?? failOnCharacter(text, start + index, HINT));
    if (state >= states) {
      failAt(
        text,
        start + index,
        `${quote(sign)} is state ${state}, but the rule has only the states 0 to ${states - 1}. Check the rule.`,
      );
    }
    if (marked && state === BOUNDARY_STATE) {
      failAt(
        text,
        start + index,
        `${quote(sign)} is a boundary cell, which kills its neighbors and cannot be run here. Remove the boundary cells, or open the file in Golly.`,
      );
    }
    const kept = marked ? state % 2 : state;
    if (kept) visit(x, y, count, kept);
    [x, y, count] = sign === "$" ? [0, y + count, 0] : [x + count, y, 0];
  }
  return x ? y + 1 : y;
}

function stateOf(sign: string): number | undefined {
  if (sign === "." || sign === "b") return 0;
  if (sign === "o") return 1;
  const [first, letter] = [sign.charCodeAt(0), sign.charCodeAt(sign.length - 1) - CAPITAL_A + 1];
  if (letter < 1 || letter > LETTERS) return;
  return sign.length > 1
    ? letter + LETTERS * (first + 1 - (first < SMALL_P ? SMALL_A : SMALL_P))
    : letter;
}
