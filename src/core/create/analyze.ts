// The public forms of `identify` and `census`, which accept any kind of pattern.
import { runInSlices, type WorkOptions } from "../run-in-slices.js";
import { runToEnd } from "../task.js";
import { takeCensus, type CensusEntry } from "../objects/census.js";
import {
  identifying,
  identifyWithProgress,
  type IdentifyOptions,
  type Identity,
} from "../objects/identify.js";
import { resolveWorld, type AnyPattern } from "./resolve-world.js";

/**
 * Runs a pattern and returns what it does: for example, whether it stays still, repeats or moves.
 * Blocks for up to about a second by default. {@link identifyAsync} does not block.
 *
 * The cells run on an infinite plane, whatever the pattern's edges are. Only cells that reach all
 * the way around a tube run in that tube. Colors are ignored.
 *
 * @example identify("glider") // { kind: "spaceship", period: 4, dx: 1, dy: 1, since: 0 }
 */
export const identify = (pattern: AnyPattern, options: IdentifyOptions = {}): Identity =>
  runToEnd(identifying(resolveWorld(pattern), options));

/**
 * Runs a pattern and resolves to what it does, as {@link identify} does. The work is split into
 * short slices, so the page stays responsive. Pass a `signal` to cancel it.
 *
 * @example const { kind, period } = await identifyAsync(life.world, { signal });
 */
export const identifyAsync = async (
  pattern: AnyPattern,
  options: IdentifyOptions & WorkOptions = {},
): Promise<Identity> =>
  runInSlices(identifyWithProgress(resolveWorld(pattern), options), options ?? {});

/**
 * Splits a pattern into separate objects, such as blocks and gliders, and counts each type. The
 * most common type comes first, and cells that have not settled come last. Each object is
 * classified by what it would do alone on an infinite plane. Colors are ignored.
 *
 * @example census(world).map(({ count, name, apgcode }) => `${count} ${name ?? apgcode}`)
 */
export const census = (pattern: AnyPattern): CensusEntry[] =>
  runToEnd(takeCensus(resolveWorld(pattern)));

/**
 * Counts the objects in a pattern, as {@link census} does. The work is split into short slices, so
 * the page stays responsive. Pass a `signal` to cancel it.
 *
 * @example const entries = await censusAsync(life.world, { signal });
 */
export const censusAsync = async (
  pattern: AnyPattern,
  options: Pick<WorkOptions, "signal"> = {},
): Promise<CensusEntry[]> => runInSlices(takeCensus(resolveWorld(pattern)), options ?? {});
