"use client";
import type { LifeError } from "../../core/errors.js";
import { takeCensus, type CensusEntry } from "../../core/objects/census.js";
import type { World } from "../../core/world/world.js";
import { useAnalysis, type Analysis } from "./use-analysis.js";

/** The result of `useCensus`: the objects that were found in a world. */
export interface WorldCensus {
  /** The world that was examined. It may be older than the one last passed to `useCensus`. */
  readonly world: World;
  /** One entry for each kind of object that was found. The list is empty if there is an `error`. */
  readonly entries: readonly CensusEntry[];
  /** Why the census failed, for example because the rule has B0 (birth with no live neighbors). */
  readonly error?: LifeError;
}

const CENSUS: Analysis<CensusEntry[], WorldCensus> = {
  createTask: takeCensus,
  toAnswer: (world, entries = [], error) => ({ world, entries, ...(error && { error }) }),
};

/**
 * Finds and counts the objects in a world, as `census` does, but in short slices of work so that
 * the page stays responsive. Until the result for a new world is ready, the hook returns the
 * previous result, or `undefined` if there is none.
 *
 * @param world The world to examine, or `undefined` to do no work.
 * @param pause The milliseconds to wait between two results while `world` keeps changing. Defaults
 * to 0.
 * @example const { entries = [] } = useCensus(life.world, 500) ?? {};
 */
export function useCensus(world: World | undefined, pause = 0): WorldCensus | undefined {
  return useAnalysis(CENSUS, world, pause);
}
