"use client";
import { useMemo, type SyntheticEvent } from "react";
import type { Cell } from "../core/rect.js";
import { errorToShow } from "../game/game-state.js";
import { lifeReducer } from "../game/life-reducer.js";
import { blankLife } from "../game/life-state.js";
import { firstActions, loadOrDefer, useGame, type LifeOptions } from "./hooks/use-game.js";
import { useJump } from "./hooks/use-jump.js";
import { useLifeStore } from "./hooks/use-life-store.js";
import { useViewers } from "./hooks/use-viewers.js";
import type { Life, LifeActions } from "./life.js";
import { FULL_BOARD_ENGINE } from "./modules/board-engine.js";
import { withFullEngine, type FindEngine } from "./modules/find-engine.js";

const findEngine: FindEngine = (options) => withFullEngine(FULL_BOARD_ENGINE, options);

// React may run the reducer twice, and a generator can be read only once. The reducer checks the rest.
const listOnce = (cells: Iterable<Cell>) =>
  cells?.[Symbol.iterator] ? [...cells] : (cells as Cell[]);

/** Lets a method that takes a count serve as an event handler. */
const unlessEvent = (count?: number | SyntheticEvent) =>
  (count as SyntheticEvent | undefined)?.preventDefault ? undefined : (count as number | undefined);

/**
 * Holds a game of Life. It is paused unless `autoPlay` is given.
 *
 * @example
 * const life = useLife({ pattern: "glider", edges: "bounce", speed: 12 });
 * return <LifeBoard life={life} onClick={life.toggle} />;
 */
export function useLife(options: LifeOptions = {}): Life {
  const store = useLifeStore(() =>
    firstActions(findEngine, options).reduce(lifeReducer, blankLife()),
  );
  const { state, send } = store;
  const needsViewer = options.autoPlay === "visible";
  const { seen, inView, addViewer } = useViewers();
  const unwatched = needsViewer && !inView;
  const { loop, badOptions, fetchError } = useGame(
    {
      state,
      dispatch: send,
      dispatchInRender: store.dispatch,
      findEngine,
      suspended: !!state.jumping || unwatched,
    },
    { ...options, autoPlay: needsViewer ? seen : options.autoPlay },
  );
  const error = fetchError ?? errorToShow(state, badOptions);
  const { jumpTo, back, seek } = useJump(store);

  const actions = useMemo(
    (): LifeActions => ({
      play: () => send({ type: "play" }),
      pause: () => send({ type: "pause" }),
      toggle: () => send({ type: "toggle" }),
      step: (generations) => send({ type: "step", generations: unlessEvent(generations) }),
      back: (generations) => back(unlessEvent(generations)),
      rewind: () => send({ type: "rewind" }),
      dismissError: () => send({ type: "dismissError" }),
      reset: () => send({ type: "reset" }),
      clear: () => send({ type: "clear" }),
      load: (options) => send(loadOrDefer(findEngine, options)),
      configure: (options) => send({ type: "configure", options }),
      set: (cells, state, { merge } = {}) =>
        send({ type: "set", cells: listOnce(cells), state, merge }),
      undo: () => send({ type: "undo" }),
      redo: () => send({ type: "redo" }),
      setSpeed: (speed) => send({ type: "setSpeed", speed }),
      cancelJump: () => send({ type: "cancelJump" }),
      jumpTo,
    }),
    [send, jumpTo, back],
  );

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
      engine: FULL_BOARD_ENGINE,
      seek,
      ...(needsViewer && { addViewer }),
    };
  }, [state, loop, error, actions, seek, needsViewer, addViewer]);
}
