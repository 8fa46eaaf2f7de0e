"use client";
import type { LifeError } from "../../core/errors.js";
import { identifying, type Identity } from "../../core/objects/identify.js";
import type { World } from "../../core/world/world.js";
import { useAnalysis, type Analysis } from "./use-analysis.js";

/** The result of `useIdentify`: how the pattern in a world behaves. */
export interface WorldIdentity {
  /** The world that was examined. It may be older than the one last passed to `useIdentify`. */
  readonly world: World;
  /** What `identify` returns for the world. It is `undefined` if there is an `error`. */
  readonly identity?: Identity;
  /**
   * Why the analysis failed, for example because the rule has B0 (birth with no live neighbors).
   */
  readonly error?: LifeError;
}

const IDENTIFY: Analysis<Identity, WorldIdentity> = {
  createTask: (world) => identifying(world, {}),
  toAnswer: (world, identity, error) => (error ? { world, error } : { world, identity }),
};

/**
 * Finds out how a world behaves, such as whether it repeats or moves. It works as `identify` does,
 * but in short slices so that the page stays responsive. Until the result for a new world is ready,
 * the hook returns the previous result, or `undefined` if there is none.
 *
 * @param world The world to examine, or `undefined` to do no work.
 * @param pause The milliseconds to wait between two results while `world` keeps changing. Defaults
 * to 0.
 * @example const { identity } = useIdentify(life.origin) ?? {};
 */
export function useIdentify(world: World | undefined, pause = 0): WorldIdentity | undefined {
  return useAnalysis(IDENTIFY, world, pause);
}
