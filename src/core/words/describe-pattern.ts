import { commonDivisor } from "../bits.js";
import { checkInteger } from "../checks.js";
import { fail, quote } from "../errors.js";
import type { CensusEntry } from "../objects/census.js";
import type { Identity } from "../objects/identify.js";
import { resolveLabels } from "../resolve-labels.js";
import { DESCRIPTION_LABELS, type Behavior, type DescriptionLabels } from "./labels.js";

/** The options of {@link describePattern}. */
export interface DescribeOptions {
  /**
   * The world's rule, as in `world.rule`. It is needed only to get the speeds right under a
   * hexagonal rule.
   */
  rule?: string;
  /**
   * The maximum number of object types to list from a census. Further objects are counted together,
   * and unsettled parts are always listed. Defaults to 8.
   */
  most?: number;
  /** Replaces any of the default English phrases, for example to translate them. */
  labels?: Partial<DescriptionLabels>;
}

type Subject = Identity | CensusEntry;

/**
 * Describes the result of `identify`, the result of `census`, or one census entry as a short
 * phrase.
 *
 * @example describePattern(identify(world)) // "Period 30 gun"
 * @example describePattern(census(world)) // "8 blocks, 6 gliders, 4 beehives"
 */
export function describePattern(
  subject: Subject | readonly CensusEntry[],
  options: DescribeOptions = {},
): string {
  const { rule = "", most = 8 } = options;
  const labels = resolveLabels(DESCRIPTION_LABELS, options.labels);
  const kindInWords = (each: Subject, count: number) =>
    each.period
      ? labels.kind(behaviorOf(each, /H(:|$)/.test(rule)), count)
      : labels.unsettledPart(count);

  function list(entries: readonly CensusEntry[]) {
    // Unnamed types with the same description are counted together.
    const types = new Map<string, CensusEntry>();
    for (const entry of entries) {
      const key = entry.name ?? kindInWords(entry, 1);
      types.set(key, { ...entry, count: entry.count + (types.get(key)?.count ?? 0) });
    }
    const all = [...types.values()];
    const named = all.filter(
      (entry, index) => index < checkInteger("most", most, 1) || !entry.period,
    );
    const others = all.reduce((sum, entry) => sum + (named.includes(entry) ? 0 : entry.count), 0);
    const nounOf = (entry: CensusEntry) =>
      entry.name ? labels.name(entry.name, entry.count) : kindInWords(entry, entry.count);
    return all.length
      ? labels.list(
          named.map((entry) => labels.counted(entry.count, nounOf(entry))),
          others,
        )
      : labels.empty;
  }

  function one(each: Subject) {
    if (!each?.kind)
      fail("invalid-option", `Expected the result of identify or census, not ${quote(each)}.`);
    const kind = kindInWords(each, 1);
    if (!("since" in each)) return each.name ? labels.named(labels.name(each.name, 1), kind) : kind;
    if (each.period) return each.since ? labels.becomes(kind, each.since) : kind;
    if (each.kind === "extinct") return each.since ? labels.extinct(each.since) : labels.empty;
    return each.kind === "scattered" ? labels.scattered(each.since) : labels.unsettled(each.since);
  }

  const words = Array.isArray(subject) ? list(subject) : one(subject as Subject);
  // Capitalize the first letter, unless it is the "c" of a speed.
  return words.replace(/^(?!c\b)./u, (letter) => letter.toUpperCase());
}

function behaviorOf({ kind, period, dx, dy }: Subject, hexagonal: boolean): Behavior {
  const still = { kind: kind as Behavior["kind"], period };
  if (!dx && !dy) return still;
  const distance = Math.max(Math.abs(dx), Math.abs(dy), hexagonal ? Math.abs(dx - dy) : 0);
  const divisor = commonDivisor(distance, period);
  const [cells, time] = [distance / divisor, period / divisor];
  const speed = `${cells > 1 ? cells : ""}c${time > 1 ? `/${time}` : ""}`;
  const direction =
    !dx || !dy ? "orthogonal" : Math.abs(dx) === Math.abs(dy) ? "diagonal" : "oblique";
  if (direction === "oblique" && !hexagonal) {
    const shorter = Math.min(Math.abs(dx), Math.abs(dy));
    return { ...still, speed: `(${distance},${shorter})c/${period}`, direction };
  }
  return { ...still, speed, ...(!hexagonal && { direction }) };
}
