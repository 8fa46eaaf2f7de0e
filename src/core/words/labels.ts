/** How an object repeats. The `kind` label of {@link DescriptionLabels} receives it. */
export interface Behavior {
  /** What the object does. */
  kind: "still-life" | "oscillator" | "spaceship" | "gun" | "puffer";
  /** The number of generations after which the object repeats. */
  period: number;
  /**
   * How fast the object moves, such as `"2c/7"`, where c is one cell per generation. Absent if it
   * does not move.
   */
  speed?: string;
  /** The direction of movement. Absent if the object does not move, and under a hexagonal rule. */
  direction?: "orthogonal" | "diagonal" | "oblique";
}

/**
 * The phrases from which {@link describePattern} builds a description. A label for a noun receives
 * a count, so that it can choose the plural.
 */
export interface DescriptionLabels {
  /** Describes an object by what it does, as in "period 30 gun". */
  kind(behavior: Behavior, count: number): string;
  /** Returns the noun for an object, given its English name from a census, as in "blocks". */
  name(name: string, count: number): string;
  /** Joins an object's name and what it does, as in "block, a still life". */
  named(name: string, kind: string): string;
  /** Returns the noun for groups of cells that do not repeat, as in "unsettled parts". */
  unsettledPart(count: number): string;
  /** Formats one item of a list, as in "8 blocks". */
  counted(count: number, noun: string): string;
  /** Joins the items of a list. `others` is the number of objects that the list leaves out. */
  list(items: string[], others: number): string;
  /** Describes an empty board. Defaults to "no live cells". */
  empty: string;
  /**
   * Describes a pattern that starts to repeat later, as in "becomes a still life after 3
   * generations".
   */
  becomes(kind: string, generations: number): string;
  /** Describes a pattern that dies, as in "dies out after 130 generations". */
  extinct(generations: number): string;
  /**
   * Describes a pattern that splits into objects that never meet. `generations` is 0 if it starts
   * that way.
   */
  scattered(generations: number): string;
  /** Describes a pattern that has not settled, as in "still changing after 10,000 generations". */
  unsettled(generations: number): string;
}

const write = (count: number) => count.toLocaleString("en-US");

/**
 * Returns the English plural. "Hook with tail" changes its first word, and "bookends" does not
 * change.
 */
const plural = (noun: string, count: number) =>
  count === 1 ? noun : noun.replace(/\w+(?= with | on |$)/, pluralOfWord);

const pluralOfWord = (word: string) =>
  /[^s]s$/.test(word)
    ? word
    : `${word
        .replace(/loaf$/, "loave")
        .replace(/(x|s|sh|ch)$/, "$1e")
        .replace(/([^aeiou])y$/, "$1ie")}s`;

const time = (count: number) => `${write(count)} ${plural("generation", count)}`;

export const DESCRIPTION_LABELS: DescriptionLabels = {
  kind({ kind, period, speed, direction }, count) {
    const noun = plural(kind === "still-life" ? "still life" : kind, count);
    const hasPeriod = kind !== "still-life" && kind !== "spaceship";
    return [hasPeriod && `period ${write(period)}`, speed, direction, noun]
      .filter(Boolean)
      .join(" ");
  },
  name: plural,
  named: (name, kind) => `${name}, a ${kind}`,
  unsettledPart: (count) => plural("unsettled part", count),
  // Without the "×", three ships of speed c/4 would read as "3 c/4", which looks like another
  // speed.
  counted: (count, noun) => `${write(count)} ${/^([\d(]|c\b)/.test(noun) ? "× " : ""}${noun}`,
  list: (items, others) => items.join(", ") + (others ? ` and ${write(others)} more` : ""),
  empty: "no live cells",
  becomes: (kind, generations) => `becomes a ${kind} after ${time(generations)}`,
  extinct: (generations) => `dies out after ${time(generations)}`,
  scattered: (generations) =>
    generations
      ? `scatters into separate objects after ${time(generations)}`
      : "separate objects that never meet",
  unsettled: (generations) => `still changing after ${time(generations)}`,
};
