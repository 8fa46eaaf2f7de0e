import { commonDivisor } from "../bits.js";
import { checkInteger } from "../checks.js";
import { fail, quote } from "../errors.js";
import type { CensusEntry } from "../objects/census.js";
import type { Identity } from "../objects/identify.js";
import { resolveLabels } from "../resolve-labels.js";
import { DESCRIPTION_LABELS, type Behavior, type DescriptionLabels } from "./labels.js";

/** What {@link describePattern} takes. */
export interface DescribeOptions {
  /** The world's rule. Speeds on hexagons need it. */
  rule?: string;
  /** How many sorts of a census to name. The default is 8. */
  most?: number;
  /** Replaces any of the words. */
  labels?: Partial<DescriptionLabels>;
}

type Subject = Identity | CensusEntry;

/**
 * Puts the answer of `identify`, of `census`, or one entry of a census into words.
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
    // Unnamed sorts that read alike are counted together.
    const sorts = new Map<string, CensusEntry>();
    for (const entry of entries) {
      const key = entry.name ?? kindInWords(entry, 1);
      sorts.set(key, { ...entry, count: entry.count + (sorts.get(key)?.count ?? 0) });
    }
    const all = [...sorts.values()];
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
      fail("invalid-option", `Expected the answer of identify or census, not ${quote(each)}.`);
    const kind = kindInWords(each, 1);
    if (!("since" in each)) return each.name ? labels.named(labels.name(each.name, 1), kind) : kind;
    if (each.period) return each.since ? labels.becomes(kind, each.since) : kind;
    if (each.kind === "extinct") return each.since ? labels.extinct(each.since) : labels.empty;
    return each.kind === "scattered" ? labels.scattered(each.since) : labels.unsettled(each.since);
  }

  const words = Array.isArray(subject) ? list(subject) : one(subject as Subject);
  // The speed of light stays a small c.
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
