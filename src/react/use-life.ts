"use client";
import { useCallback, useMemo, useReducer } from "react";
import type { Cell } from "../core/rect.js";
import { startingOptions, useGame, type LifeOptions } from "./hooks/use-game.js";
import { useJump } from "./hooks/use-jump.js";
import { useLatest } from "./hooks/use-latest.js";
import type { Life, LifeActions } from "./life.js";
import { createLifeState, lifeReducer, type LifeAction } from "./state/life-reducer.js";

// A generator cannot be read twice, as a reducer may. What is no list at all is the reducer's to refuse.
const listOnce = (cells: Iterable<Cell>) =>
  cells?.[Symbol.iterator] ? [...cells] : (cells as Cell[]);

/**
 * Holds a game of Life. It is paused unless `autoPlay` is given.
 *
 * @example
 * const life = useLife({ pattern: "glider", edges: "bounce", speed: 12 });
 * return <LifeBoard life={life} onClick={life.toggle} />;
 */
export function useLife(options: LifeOptions = {}): Life {
  const [state, dispatch] = useReducer(lifeReducer, startingOptions(options), createLifeState);
  const error = useGame(state, dispatch, options, !!state.jumping);

  // A jump starts at once, so it has to see the actions that React has not rendered yet.
  const latestRef = useLatest({ state, unrendered: [] as LifeAction[] });
  const send = useCallback(
    (action: LifeAction) => {
      latestRef.current.unrendered.push(action);
      dispatch(action);
    },
    [latestRef],
  );
  const peek = useCallback(
    () => latestRef.current.unrendered.reduce(lifeReducer, latestRef.current.state),
    [latestRef],
  );
  const jumpTo = useJump(state, send, peek);

  const actions = useMemo(
    (): LifeActions => ({
      play: () => send({ type: "play" }),
      pause: () => send({ type: "pause" }),
      toggle: () => send({ type: "toggle" }),
      step: (generations) => send({ type: "step", generations }),
      back: (generations) => send({ type: "back", generations }),
      reset: () => send({ type: "reset" }),
      clear: () => send({ type: "clear" }),
      load: (options) => send({ type: "load", options }),
      configure: (options) => send({ type: "configure", options }),
      set: (cells, state, { merge } = {}) =>
        send({ type: "set", cells: listOnce(cells), state, merge }),
      undo: () => send({ type: "undo" }),
      redo: () => send({ type: "redo" }),
      setSpeed: (speed) => send({ type: "setSpeed", speed }),
      cancelJump: () => send({ type: "cancelJump" }),
      jumpTo,
    }),
    [send, jumpTo],
  );

  return useMemo(() => {
    const { world, running, speed, loaded, jumping } = state;
    return {
      ...actions,
      world,
      generation: world.generation,
      population: world.population,
      running,
      speed,
      error,
      loaded,
      jumping,
      canBack: state.checkpoints.length > 1,
      canUndo: state.undoStack.length > 0,
      canRedo: state.redoStack.length > 0,
    };
  }, [state, error, actions]);
}
