// A MAP rule is "MAP" followed by the rule's whole lookup table in base 64.
import { fail } from "../errors.js";
import { withStates } from "./generations.js";
import { tableOfFunction, type Rule, type RuleFunction } from "./rule.js";
import { ruleOfTable } from "./table.js";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** In the table of the von Neumann form, the index is north, west, middle, east and south. */
const crossOf = (square: number) =>
  ((square & 0o200) >> 3) | ((square & 0o070) >> 2) | ((square & 0o002) >> 1);

function write(bits: ArrayLike<number>): string {
  const digitAt = (at: number) =>
    DIGITS[[0, 1, 2, 3, 4, 5].reduce((digit, bit) => 2 * digit + (bits[6 * at + bit] ?? 0), 0)];
  return `MAP${Array.from({ length: Math.ceil(bits.length / 6) }, (_, at) => digitAt(at)).join("")}`;
}

/**
 * Reads a MAP rule. Base 64 can contain "/", so only the table's length shows where a number of
 * states begins.
 */
export function readMapRule(text: string): Rule {
  const [, table = text.slice(3), states = 2] =
    /^...((?:.{86}|.{22}|.{6})(?:==)?)(?:\/[CGcg]?(\d{1,4}))?$/.exec(text) ?? [];
  return withStates(readTable(table.replace(/==$/, "")), +states);
}

function readTable(digits: string): Rule {
  if (digits.length === 22)
    fail(
      "unsupported-rule",
      'Programs disagree on hexagonal MAP rules. Use counts, as in "B2/S34H".',
    );
  const isBase64 = /^[A-Za-z\d+/]*$/.test(digits);
  if (!isBase64 || ![6, 86].includes(digits.length)) {
    fail(
      "invalid-rule",
      `A MAP rule has 86 characters of base 64, or 6 for four neighbors. This has ${digits.length} characters${isBase64 ? "" : ", and some are not base 64"}.`,
    );
  }
  const bits = Uint8Array.from(
    { length: digits.length > 6 ? 512 : 32 },
    (_, at) => (DIGITS.indexOf(digits[Math.floor(at / 6)]!) >> (5 - (at % 6))) & 1,
  );
  if (bits.length === 512) return ruleOfTable(write(bits), bits);
  return ruleOfTable(
    write(bits),
    Uint8Array.from({ length: 512 }, (_, square) => bits[crossOf(square)]!),
    "von-neumann",
  );
}

export function ruleOfFunction(rule: RuleFunction): Rule {
  let table: Uint8Array;
  try {
    table = tableOfFunction(rule);
  } catch (error) {
    fail("invalid-rule", `The rule's function threw: ${String(error)}`);
  }
  return ruleOfTable(write(table), table);
}
