import { formatPattern } from "react-lifeboard/core";
import * as patterns from "react-lifeboard/patterns";
import { library, type LibraryPattern } from "react-lifeboard/patterns";
import { getNotes } from "../support/notes";
import { getLength, type Length } from "../support/save-buttons";

/**
 * Returns a speed in generations per second. It is low for a short period, so that each step can be
 * seen, and high for a long period or loop.
 */
export function getPlaybackSpeed({ period = 30, speed, loop, view }: LibraryPattern): number {
  if (loop) return Math.round(Math.min(view === "fit" ? 60 : 25, Math.max(1, loop / 8)));
  return speed ? Math.max(10, Math.min(25, period)) : Math.min(25, period + 1);
}

export const getRle = (pattern: LibraryPattern) => formatPattern(pattern, "rle", getNotes(pattern));

export function getJsx(pattern: LibraryPattern): string {
  const [name] = Object.entries(patterns).find(([, each]) => each === pattern)!;
  const loop = pattern.loop ? ` loop={${pattern.loop}}` : "";
  return `import { LifeBoard } from "react-lifeboard";\nimport { ${name} } from "react-lifeboard/patterns";\n\n<LifeBoard pattern={${name}}${loop} />`;
}

/** In a description, these titles are usually ordinary words and do not refer to a pattern. */
const AMBIGUOUS_TITLES = ["Ship", "Quarter", "Loop", "Fly", "Cross", "Crown", "Reflector"];

const mentions = (one: LibraryPattern, other: LibraryPattern) =>
  !AMBIGUOUS_TITLES.includes(other.title) &&
  ` ${`${one.title} ${one.description}`.toLowerCase().replace(/[.,:]|s\b/g, "")} `.includes(
    ` ${other.title.toLowerCase().replace(/s\b/g, "")} `,
  );

/** Returns the six patterns of the library that have the most in common with `pattern`. */
export function findRelatedPatterns(pattern: LibraryPattern): LibraryPattern[] {
  const shares = (other: LibraryPattern, fact: keyof LibraryPattern) =>
    +(pattern[fact] !== undefined && pattern[fact] === other[fact]);
  const similarity = (other: LibraryPattern) =>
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
    .sort((a, b) => similarity(b) - similarity(a))
    .slice(0, 6);
}

/** Returns the length of an animation that shows what a pattern does, if an export can be that long. */
export function suggestLength({ loop, period = 1 }: LibraryPattern): Length | undefined {
  if (!loop)
    return period <= 1000 ? { ...getLength(period, "One loop"), generations: "period" } : undefined;
  return loop < 1000 ? getLength(loop + 1, "As on its card") : undefined;
}
