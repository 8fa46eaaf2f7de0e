// Checks that throw if a rule exceeds a limit, or cannot run on a board.
import { fail, quote } from "../errors.js";
import { isBounded, type Board } from "./board.js";
import { fillsEmptySpace, type Rule } from "./rule.js";

export function checkRuleOnPlane(rule: Rule): void {
  if (fillsEmptySpace(rule)) {
    fail(
      "unsupported-rule",
      `${rule.text} has B0, which fills an infinite plane. Use a bounded board.`,
    );
  }
}

export function checkRuleLength(text: string): void {
  if (text.length > 1000)
    fail(
      "invalid-rule",
      `The rule is too long: the limit is 1,000 characters, not ${text.length}.`,
    );
}

const MAX_STATES = 256;

export function checkStateCount(states: number): number {
  if (Number.isInteger(states) && states >= 2 && states <= MAX_STATES) return states;
  fail("invalid-rule", `A rule has 2 to ${MAX_STATES} states, not ${quote(states)}.`);
}

export function checkRuleOnBoard(rule: Rule, board: Board): void {
  const { edges, width, height, shift } = board;
  const { text, range } = rule;
  if (!isBounded(board)) checkRuleOnPlane(rule);
  if (range === 1 || edges === "infinite") return;
  if (shift || (edges !== "torus" && edges !== "dead")) {
    fail(
      "unsupported-rule",
      `${text} has a range of ${range}, so it cannot run on ${shift ? "shifted" : quote(edges)} edges. Use "torus", "dead" or "infinite".`,
    );
  }
  if (Math.min(width, height) < 2 * range) {
    fail(
      "does-not-fit",
      `A range of ${range} needs a board of at least ${2 * range} by ${2 * range}, not ${width} by ${height}.`,
    );
  }
}
