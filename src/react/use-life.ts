"use client";
import { useMemo, useState } from "react";
import type { LifeError } from "../core/errors.js";
import type { World } from "../core/world/world.js";
import type { AddViewer, Loaded } from "../game/game-state.js";
import { createJumps } from "../game/jumps.js";
import { errorToShow } from "../game/life-game-reducer.js";
import type { Jumping } from "../game/life-game-state.js";
import { LIFE_GAME } from "../game/life-game.js";
import { createLifeMethods, type LifeMethods } from "../game/life-methods.js";
import { LOAD_OPTION_NAMES, type LifeOptions } from "../game/options.js";
import type { Snapshot } from "../game/undo-stack.js";
import { useGame } from "./game/use-game.js";
import { useStableOptions } from "./game/use-stable-options.js";
import { useLifetime } from "./hooks/use-lifetime.js";
import { splitProps } from "./split-props.js";

/**
 * A game, as `useLife` returns it: its current state and the methods that change it. Pass it to
 * components as the `life` prop.
 */
export interface Life extends LifeMethods {
  /**
   * The current cells, with their rule and board. A world is immutable, so each change makes a new
   * one.
   */
  readonly world: World;
  /** The world right after the last load, edit or `configure`. `rewind` returns to it. */
  readonly origin: World;
  /** The number of the current generation. */
  readonly generation: number;
  /** The number of live cells. */
  readonly population: number;
  /** Whether the game is playing, as opposed to paused. */
  readonly running: boolean;
  /** The speed in generations per second. */
  readonly speed: number;
  /** The generation after which playback starts over, if the `loop` option is set. */
  readonly loop?: number;
  /**
   * The current error, or `null`. The error of a failed action lasts until an action succeeds. The
   * error of invalid options lasts until they change.
   */
  readonly error: LifeError | null;
  /** The options and the pattern name of the last load. It is `null` until a load has succeeded. */
  readonly loaded: Loaded | null;
  /** The target and the progress of the jump that is running, or `null` if there is none. */
  readonly jumping: Jumping | null;
  /**
   * Whether `dismissError` would clear `error`, which is the case if an action caused the error.
   */
  readonly canDismissError: boolean;
  /** Whether there is an earlier generation for `back` to go to. */
  readonly canBack: boolean;
  /** Whether there is a change for `undo` to revert. */
  readonly canUndo: boolean;
  /** Whether there is an undone change for `redo` to apply again. */
  readonly canRedo: boolean;
  /** @internal The earlier runs, from which a highlight takes cells that were drawn before an edit. */
  readonly undoStack?: readonly Snapshot[];
  /** @internal Pauses and goes to a generation: at once if it is near, and otherwise by a jump. */
  readonly seek?: (generation: number) => void;
  /** @internal Registers a board that shows the game. It exists only with `autoPlay: "visible"`. */
  readonly addViewer?: AddViewer;
}

/**
 * Creates a Game of Life, and returns its state and the methods that control it. The game starts
 * paused unless `autoPlay` is set. The calling component renders again whenever the game changes.
 * Invalid options set `error` and do not throw.
 *
 * @example
 * const life = useLife({ pattern: "glider", edges: "bounce", speed: 12 });
 * return <LifeBoard life={life} onClick={life.toggle} />;
 */
export function useLife(options: LifeOptions = {}): Life {
  const needsViewer = options.autoPlay === "visible";
  const [load, unstableError] = useStableOptions(splitProps(options, LOAD_OPTION_NAMES)[0]);
  const { game, state, loop, badOptions, fetchError } = useGame(
    LIFE_GAME,
    { ...options, ...load },
    { needsViewer },
  );
  const [jumps] = useState(() => createJumps(game));
  const [methods] = useState(() => createLifeMethods(game, jumps));
  useLifetime(jumps);
  const error = fetchError ?? errorToShow(state, unstableError ?? badOptions);

  return useMemo(() => {
    const { world, origin, running, speed, loaded, jumping } = state;
    return {
      ...methods,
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
      undoStack: state.undoStack,
      seek: jumps.seek,
      ...(needsViewer && { addViewer: game.addViewer }),
    };
  }, [state, loop, error, methods, jumps, needsViewer, game]);
}
