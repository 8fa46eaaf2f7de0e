import { fail, quote } from "./errors.js";
import type { Cell } from "./rect.js";

export const MAX_SIDE = 16_384;
export const MAX_TEXT_LENGTH = 64 * 2 ** 20;
const MAX_LISTED_CELLS = 16_000_000;
export const MAX_INTEGER = Number.MAX_SAFE_INTEGER;

export function checkInteger(name: string, value: number, min = 0, max = MAX_INTEGER): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  fail(
    value > max ? "too-large" : "invalid-option",
    `${name} must be a whole number from ${min} to ${max}, not ${quote(value)}.`,
  );
}

export function checkChoice<T>(name: string, value: T, choices: readonly T[]): T {
  if (choices.includes(value)) return value;
  fail("invalid-option", `${name} must be one of ${choices.join(", ")}, not ${quote(value)}.`);
}

export function checkCell(x: number, y: number): void {
  checkInteger("A cell's x", x, -MAX_INTEGER);
  checkInteger("A cell's y", y, -MAX_INTEGER);
}

/** Validates the cells that a user passed, and returns them as an array. */
export function listCells(cells: Iterable<Cell>): Cell[] {
  const list = cells?.[Symbol.iterator] && [...cells];
  if (!list?.every((cell) => cell?.[Symbol.iterator])) {
    fail(
      "invalid-option",
      `cells must be a list of [x, y] pairs, such as [[3, 4]], not ${quote(cells)}.`,
    );
  }
  for (const [x, y] of list) checkCell(x, y);
  return list;
}

export function checkListable(population: number): void {
  if (population > MAX_LISTED_CELLS) {
    fail(
      "too-large",
      "Too many live cells to list: the limit is 16 million. Use a smaller pattern.",
    );
  }
}

export const failOnCoordinates = () =>
  fail("too-large", "The pattern's coordinates exceed the limit of 2^53. Keep it nearer to 0,0.");

export function checkList<Item>(name: string, list: readonly Item[]): readonly Item[] {
  if (Array.isArray(list)) return list as Item[];
  fail("invalid-option", `${name} must be a list, not ${quote(list)}.`);
}
