import { fail, quote } from "./errors.js";
import type { Cell } from "./rect.js";

export const MAX_SIDE = 16_384;
export const MAX_TEXT_LENGTH = 64 * 2 ** 20;
const MAX_LISTED_CELLS = 16_000_000;
export const MAX_INTEGER = Number.MAX_SAFE_INTEGER;

export function checkInteger(name: string, value: number, least = 0, most = MAX_INTEGER): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  fail(
    value > most ? "too-large" : "invalid-option",
    `${name} must be a whole number from ${least} to ${most}, not ${quote(value)}.`,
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

/** A user's cells as an array, each checked. */
export function listCells(cells: Iterable<Cell>): Cell[] {
  const list = cells?.[Symbol.iterator] && [...cells];
  if (!list?.every((cell) => cell?.[Symbol.iterator])) {
    fail("invalid-option", "cells must be a list of [x, y] pairs, such as [[3, 4]].");
  }
  for (const [x, y] of list) checkCell(x, y);
  return list;
}

export function checkListable(population: number): void {
  if (population > MAX_LISTED_CELLS) {
    fail("too-large", "Too many live cells to list one by one: the limit is 16 million.");
  }
}

export const failOnCoordinates = () =>
  fail("too-large", "The pattern reaches beyond the limit of coordinates, 2^53.");
