"use client";
import type { LifeError } from "../../core/errors.js";
import { identifying, type Identity } from "../../core/objects/identify.js";
import type { World } from "../../core/world/world.js";
import { useAnalysis, type Analysis } from "./use-analysis.js";

/** What `identify` found, and the world that it looked at. */
export interface WorldIdentity {
  readonly world: World;
  /** Undefined if there is an `error`, as under a B0 rule. */
  readonly identity?: Identity;
  readonly error?: LifeError;
}

const IDENTIFY: Analysis<Identity, WorldIdentity> = {
  createTask: (world) => identifying(world, {}),
  toAnswer: (world, identity, error) => (error ? { world, error } : { world, identity }),
};

/**
 * Tells what a world does, as `identify` would, but works in slices so that the page stays responsive.
 * Until the answer for a new world is ready, this returns the previous answer, or undefined.
 *
 * @param pause The milliseconds between two answers, for a world that is playing. Defaults to 0.
 * @example const { identity } = useIdentify(life.origin) ?? {};
 */
export function useIdentify(world: World | undefined, pause = 0): WorldIdentity | undefined {
  return useAnalysis(IDENTIFY, world, pause);
}
