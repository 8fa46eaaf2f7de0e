"use client";
import { useInsertionEffect, useMemo, useState } from "react";
import type { LifeError } from "../core/errors.js";
import type { World } from "../core/world/world.js";
import type { Loaded } from "../game/game-state.js";
import type { AddViewer } from "../game/game.js";
import { createJumps } from "../game/jumps.js";
import { createLifeActions, LIFE_GAME, type LifeActions } from "../game/life-game.js";
import { errorToShow } from "../game/life-reducer.js";
import type { Jumping } from "../game/life-state.js";
import type { LifeOptions } from "../game/options.js";
import { useGame } from "./hooks/use-game.js";

/** A running game, as `useLife` returns it. Pass it to components as `life`. */
export interface Life extends LifeActions {
  readonly world: World;
  /** The first world of this run, where `rewind` goes. Each load, edit or `configure` makes a new one. */
  readonly origin: World;
  readonly generation: number;
  readonly population: number;
  readonly running: boolean;
  /** Generations a second. */
  readonly speed: number;
  /** The generation after which play starts again, if there is one. */
  readonly loop?: number;
  /** Why the last action failed, until the next good one, or else what is wrong with the options. */
  readonly error: LifeError | null;
  /** What was last loaded, or null if the first options were bad. */
  readonly loaded: Loaded | null;
  /** The jump that is under way, if any. */
  readonly jumping: Jumping | null;
  /** Whether `error` is an action's, which `dismissError` would end. */
  readonly canDismissError: boolean;
  readonly canBack: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** @internal Pauses and goes to any generation of the run: at once if it is near, and else by a jump. */
  readonly seek?: (generation: number) => void;
  /** @internal Present under `autoPlay: "visible"`. */
  readonly addViewer?: AddViewer;
}

/**
 * Holds a game of Life. It is paused unless `autoPlay` is given.
 *
 * @example
 * const life = useLife({ pattern: "glider", edges: "bounce", speed: 12 });
 * return <LifeBoard life={life} onClick={life.toggle} />;
 */
export function useLife(options: LifeOptions = {}): Life {
  const needsViewer = options.autoPlay === "visible";
  const { game, state, loop, badOptions, fetchError } = useGame(LIFE_GAME, options, {
    needsViewer: needsViewer,
  });
  const [jumps] = useState(() => createJumps(game));
  const [actions] = useState(() => createLifeActions(game, jumps));
  // Only a real unmount cleans up an insertion effect. StrictMode and a hidden <Activity> do not.
  useInsertionEffect(() => jumps.start(), [jumps]);
  const error = fetchError ?? errorToShow(state, badOptions);

  return useMemo(() => {
    const { world, origin, running, speed, loaded, jumping } = state;
    return {
      ...actions,
      world,
      origin,
      generation: world.generation,
      population: world.population,
      running,
      speed,
      loop,
      error,
      loaded,
      jumping,
      canDismissError: !!error && error === state.actionError,
      canBack: state.checkpoints.length > 1,
      canUndo: state.undoStack.length > 0,
      canRedo: state.redoStack.length > 0,
      seek: jumps.seek,
      ...(needsViewer && { addViewer: game.addViewer }),
    };
  }, [state, loop, error, actions, jumps, needsViewer, game]);
}
