/** What is known of how a thing repeats. */
export interface Behavior {
  kind: "still-life" | "oscillator" | "spaceship" | "gun" | "puffer";
  period: number;
  /** Such as `"2c/7"`, for what travels. */
  speed?: string;
  /** There is none on hexagons. */
  direction?: "orthogonal" | "diagonal" | "oblique";
}

/** The words of {@link describePattern}. Nouns are given their count, for the plural. */
export interface DescriptionLabels {
  /** A thing by what it does: "period 30 gun". */
  kind(behavior: Behavior, count: number): string;
  /** A thing by its English name, as a census gives it. */
  name(name: string, count: number): string;
  /** A named thing with what it does. */
  named(name: string, kind: string): string;
  unsettledPart(count: number): string;
  /** One sort in a list, and the list, given the number of objects that it leaves out. */
  counted(count: number, noun: string): string;
  list(sorts: string[], others: number): string;
  empty: string;
  /** Fates, each given the generations that it takes or that were tried. */
  becomes(kind: string, generations: number): string;
  extinct(generations: number): string;
  scattered(generations: number): string;
  unsettled(generations: number): string;
}

const write = (count: number) => count.toLocaleString("en-US");

/** "Hooks with tail" changes its first word, and "bookends" none. */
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
  // Without the sign, three ships of c/4 would read as 3c/4.
  counted: (count, noun) => `${write(count)} ${/^([\d(]|c\b)/.test(noun) ? "× " : ""}${noun}`,
  list: (sorts, others) => sorts.join(", ") + (others ? ` and ${write(others)} more` : ""),
  empty: "no live cells",
  becomes: (kind, generations) => `becomes a ${kind} after ${time(generations)}`,
  extinct: (generations) => `dies out after ${time(generations)}`,
  scattered: (generations) =>
    generations
      ? `scatters into separate objects after ${time(generations)}`
      : "separate objects that never meet",
  unsettled: (generations) => `still changing after ${time(generations)}`,
};
