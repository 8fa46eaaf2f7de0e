// The public forms of `identify` and `census`, which take any pattern.
import { asWork } from "../budget.js";
import { takeCensus, type CensusEntry } from "../objects/census.js";
import {
  identifying,
  identifyWithProgress,
  type IdentifyOptions,
  type Identity,
} from "../objects/identify.js";
import { runInSlices, runToEnd, type WorkOptions } from "../work.js";
import { resolveWorld, type AnyPattern } from "./resolve-world.js";

/**
 * Tells what a pattern's live cells do on an open plane, whatever its edges. Only cells that reach all
 * round a tube are judged in the tube. Colors are ignored.
 *
 * @example identify("glider") // { kind: "spaceship", period: 4, dx: 1, dy: 1, since: 0 }
 */
export const identify = (pattern: AnyPattern, options: IdentifyOptions = {}): Identity =>
  runToEnd(identifying(resolveWorld(pattern), options));

/** Returns what {@link identify} returns, but works in slices, so that a page stays responsive. A `signal` cancels it. */
export const identifyAsync = async (
  pattern: AnyPattern,
  options: IdentifyOptions & WorkOptions = {},
): Promise<Identity> =>
  runInSlices(identifyWithProgress(resolveWorld(pattern), options), options ?? {});

/**
 * Lists the objects in a pattern, the commonest sort first and what is unsettled last. Each is
 * judged by what it would do alone on an open plane. Colors are ignored.
 *
 * @example census(world).map(({ count, name, apgcode }) => `${count} ${name ?? apgcode}`)
 */
export const census = (pattern: AnyPattern): CensusEntry[] =>
  runToEnd(takeCensus(resolveWorld(pattern)));

/** Returns what {@link census} returns, but works in slices, so that a page stays responsive. A `signal` cancels it. */
export const censusAsync = async (
  pattern: AnyPattern,
  options: Pick<WorkOptions, "signal"> = {},
): Promise<CensusEntry[]> => runInSlices(asWork(takeCensus(resolveWorld(pattern))), options ?? {});
