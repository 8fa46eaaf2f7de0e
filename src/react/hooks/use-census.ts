"use client";
import type { LifeError } from "../../core/errors.js";
import { takeCensus, type CensusEntry } from "../../core/objects/census.js";
import type { World } from "../../core/world/world.js";
import { useAnalysis, type Analysis } from "./use-analysis.js";

/** A census, and the world that it was taken of. */
export interface WorldCensus {
  readonly world: World;
  /** Empty if there is an `error`, as under a B0 rule. */
  readonly entries: readonly CensusEntry[];
  readonly error?: LifeError;
}

const CENSUS: Analysis<CensusEntry[], WorldCensus> = {
  createTask: takeCensus,
  toAnswer: (world, entries = [], error) => ({ world, entries, ...(error && { error }) }),
};

/**
 * The latest census of a world, taken in slices so that the page stays responsive. Until that of a
 * new world is done, it is the one before.
 *
 * @param pause The milliseconds between two censuses, for a world that is playing.
 * @example const { entries = [] } = useCensus(life.world, 500) ?? {};
 */
export function useCensus(world: World | undefined, pause = 0): WorldCensus | undefined {
  return useAnalysis(CENSUS, world, pause);
}
