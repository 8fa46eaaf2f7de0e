// How a pattern of the library is best shown.
import { formatPattern } from "react-lifeboard/core";
import * as patterns from "react-lifeboard/patterns";
import { library, type LibraryPattern } from "react-lifeboard/patterns";
import { getNotes } from "../support/notes";

/** Slow enough for a short period to be followed, and quick enough for a long one or a loop to end soon. */
export function paceOf({ period = 30, speed, loop, view }: LibraryPattern): number {
  if (loop) return Math.round(Math.min(view === "fit" ? 60 : 25, Math.max(1, loop / 8)));
  return speed ? Math.max(10, Math.min(25, period)) : Math.min(25, period + 1);
}

/** Its file has its name and author, and leaves out the board, which it does not need. */
export const rleOf = (pattern: LibraryPattern) =>
  formatPattern({ ...pattern, board: undefined }, "rle", getNotes(pattern));

export function sourceOf(pattern: LibraryPattern): string {
  const [name] = Object.entries(patterns).find(([, each]) => each === pattern)!;
  const loop = pattern.loop ? ` loop={${pattern.loop}}` : "";
  return `import { LifeBoard } from "react-lifeboard";\nimport { ${name} } from "react-lifeboard/patterns";\n\n<LifeBoard pattern={${name}}${loop} />`;
}

/** In a description, these titles are mostly ordinary words. */
const ORDINARY = ["Ship", "Quarter", "Loop", "Fly", "Cross", "Crown", "Reflector"];

const mentions = (one: LibraryPattern, other: LibraryPattern) =>
  !ORDINARY.includes(other.title) &&
  ` ${`${one.title} ${one.description}`.toLowerCase().replace(/[.,:]|s\b/g, "")} `.includes(
    ` ${other.title.toLowerCase().replace(/s\b/g, "")} `,
  );

/** The few patterns that have most in common with one. */
export function relativesOf(pattern: LibraryPattern): LibraryPattern[] {
  const shares = (other: LibraryPattern, fact: keyof LibraryPattern) =>
    +(pattern[fact] !== undefined && pattern[fact] === other[fact]);
  const closeness = (other: LibraryPattern) =>
    4 * +mentions(pattern, other) +
    2 * +mentions(other, pattern) +
    3 * shares(other, "rule") +
    2 * shares(other, "speed") +
    shares(other, "period") +
    shares(other, "discoverer") +
    1.5 * shares(other, "kind") -
    Math.abs(Math.log(other.population / pattern.population)) / 4;
  return library
    .filter((other) => other !== pattern)
    .sort((a, b) => closeness(b) - closeness(a))
    .slice(0, 6);
}
